based_on: perceptron
title: 位勢函數法
summary: 累加誤判樣本的位勢函數，求得兩個類別的非線性判別函數。
about: 位勢函數可取Hermite多項式的有限項級數，或取指數函數。疊代一定會結束。若項數太少，或同一點屬於兩個類別，則在某一輪的起點與先前某一輪相同時，或做滿20輪後停止，解答中並會證明無法收斂。給定`max_passes`時，除非提早收斂，否則就做滿該輪數。只記錄前120步，之後僅計算步數。樣本至多300個，疊代至多100000步；資料含符號或級數中含根式時為1000步。在作答檔中，`K3(x)`是第3步後的累積位勢，`K4(x5)`是第5步所檢驗的值，式子中可以使用`K(x, x2)`。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  all-added: 第一輪不論是否誤判，都累加每個樣本的位勢函數
  zero-accepted: 第一步之後，累積位勢為0時不算誤判
  factor-dropped: 把各$H_n$除以$2^n$，也就是把$H_1$當成$x$而非$2x$
  not-squared: 指數中的距離未取平方
  alpha-ignored: 把$\alpha$當成1
  stop: 改用另一種停止條件（「一整輪沒有誤判」與「連續若干個樣本正確」中的另一種）
  stopped-early: 在某一輪仍有誤判時就結束演算法

fields:
  hermite: 級數的各項（至多64項），每項列出各坐標的Hermite多項式階數（0至10）：`[1, 0]`即H1(x1) H0(x2)，其中H1 = 2x。若未指定，則採用指數型位勢函數。
  alpha: 指數型位勢函數隨距離平方遞減的快慢。它與各點分布範圍平方的乘積至多為100000。
  stop: 在一整輪都沒有誤判後結束，或在連續正確的樣本數達到樣本總數時結束。
  ties: 落在決策邊界上的測試點判給哪一個類別。

values:
  terms: 各項$\varphi_j(\mathbf{x})$的多項式形式
  term_values: 各項在每個樣本的值
  potentials: 各樣本的位勢函數
  scores: 每次輸入樣本處的累積位勢
  updates: 每次修正後的累積位勢

ask:
  scores: 每次輸入樣本處的累積位勢

question:
  exponential: 以位勢函數法依序輸入樣本，取位勢函數$K(\mathbf{x}, \mathbf{x}_k) = \exp(-\alpha \lVert \mathbf{x} - \mathbf{x}_k \rVert^2)$，{{alpha}}。
  hermite:
    one: 以位勢函數法依序輸入樣本，取位勢函數$K(\mathbf{x}, \mathbf{x}_k) = \varphi_1(\mathbf{x})\varphi_1(\mathbf{x}_k)$，其中{{terms}}。
    other: 以位勢函數法依序輸入樣本，取位勢函數$K(\mathbf{x}, \mathbf{x}_k) = \sum_j \varphi_j(\mathbf{x})\varphi_j(\mathbf{x}_k)$，其中{{terms}}。
  polynomials:
    one: Hermite多項式為{{polynomials}}。
    other: Hermite多項式為{{polynomials}}。
  features: 此處$u_i$為第$i$個特徵。

rule: 累積位勢由零開始，在$\omega_1$的樣本處應為正。其值恰為0時視為誤判。

terms:
  title: 級數的各項
  text: 代入Hermite多項式並展開。

potentials:
  hermite:
    title: 各樣本的位勢函數
    text: 將各項寫成向量$\boldsymbol{\varphi}$。每一項乘上它在某樣本的值再加總，即為該樣本的位勢函數。以第一個樣本為例：
  exponential:
    title: 各樣本的位勢函數
    text: 將各樣本代入位勢函數。位勢在樣本本身為1，並隨距離遞減。
  all: 其餘樣本依此類推。

accumulate:
  title: 累積位勢
  text: 令$K_0(\mathbf{x}) = 0$。第$k$步計算$K_{k-1}(\mathbf{x}_k)$：若樣本屬於$\omega_1$而此值不為正，就加上$K(\mathbf{x}, \mathbf{x}_k)$；若樣本屬於$\omega_2$而此值不為負，就減去$K(\mathbf{x}, \mathbf{x}_k)$；否則維持不變。
  again: 樣本用完後再從頭輸入，即{{again}}。
  first_score: 第1步一定要修正，於是第2步的值為
  sums: 各次修正後的累積位勢依序為
  of_class: '{{sample}}（{{name}}）'
  derivation:
    hermite: 這相當於對各點$\boldsymbol{\varphi}(\mathbf{x}_k)$執行感知器演算法。累積位勢恆可寫成$\mathbf{w}^T\boldsymbol{\varphi}(\mathbf{x})$，加上某樣本的位勢函數就是將$\mathbf{w}$加上$\boldsymbol{\varphi}(\mathbf{x}_k)$，使該樣本處的值增加$\lVert \boldsymbol{\varphi}(\mathbf{x}_k) \rVert^2$。因此演算法收斂，若且唯若各項的某個線性組合能分開兩個類別。
    exponential: 每次修正使該樣本處的值朝正確的正負號改變1，其他點的改變量都小於1。指數函數可展開為無窮級數$\sum_j \varphi_j(\mathbf{x})\varphi_j(\mathbf{x}_k)$，因此這相當於無窮維特徵空間中的感知器演算法。相異的點在該空間中線性獨立，所以只要沒有一點同屬兩個類別，演算法就會收斂。

table:
  term_values: $\boldsymbol{\varphi}(\mathbf{x}_k)$
  potentials: $K(\mathbf{x}, \mathbf{x}_k)$
  score: $K_{k-1}(\mathbf{x}_k)$
  update: $K_k(\mathbf{x})$

ended:
  repeat: 第{{again}}輪與第{{first}}輪開始時的累積位勢相同，因此同樣的修正會不斷循環。
  see_proof: 這些位勢函數不論如何累加，都無法使所有樣本的正負號正確，因此疊代永遠不會結束。

result:
  final:
    title: 結果
    text: 最後的累積位勢在每個樣本的正負號都正確，即為判別函數。
  last:
    title: 停止時的狀態
    text: 疊代停止時的累積位勢如下。

conclusion:
  twins: 樣本{{first}}與{{second}}是同一點卻分屬兩個類別，沒有任何函數能在該點既為正又為負。
  too_few_terms: 所取的Hermite多項式項數太少，其任何線性組合都無法分開兩個類別，證明見驗算。增加項數或改用指數型位勢函數即可分開。
  already: 最後的累積位勢其實已使每個樣本的正負號都正確，只差用來確認的那一輪。
  can:
    hermite: 這些項的某個線性組合能分開兩個類別，因此繼續疊代就會收斂。
    exponential: 沒有一點同屬兩個類別，因此以此位勢函數繼續疊代就會收斂。
  not_final: 目前所得的決策邊界{{line}}還不是最終結果。

check:
  sides: 將各樣本代入$g$，$\omega_1$的樣本皆為正，$\omega_2$的樣本皆為負。
  misplaced:
    one: 將各樣本代入最後的$g$，有1個樣本不在所屬類別的一側，故它不是解。
    other: 將各樣本代入最後的$g$，有{{count}}個樣本不在所屬類別的一側，故它不是解。
  proof: 下式中$\omega_1$的樣本取正號、$\omega_2$的樣本取負號，總和為零。因此不論$g$是各項的何種線性組合，對$g$的值作同樣的加總也得零；但若各值的正負號都正確，總和應為正，兩者矛盾。
  recurrence: Hermite多項式符合其遞迴關係。
  symmetry: 位勢函數具有對稱性，故兩個樣本在彼此位置的位勢相等。

figure:
  last: 各樣本，以及最後的累積位勢劃給各類別的區域。
