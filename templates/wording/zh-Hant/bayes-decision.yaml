title: 最小錯誤率與最小風險的貝氏決策
summary: 求一個觀測值的事後機率與條件風險，並作出最小錯誤率與最小風險的決策。
about: 給定`priors`與`likelihoods`，或直接給定`posteriors`。各條件風險都除以同一個邊際密度，因此學生的條件風險可以不除以它。若含參數而無法確定決策，請用`ask`只求決策之前的量。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  loss-transposed: 把損失矩陣的列與行看反
  loss-ignored: 忽略損失，把每種錯誤的代價都當成相同
  priors-ignored: 把事前機率當成相等
  priors-swapped: 把兩個事前機率對調
  evidence-omitted: 概似值與事前機率相乘後未除以邊際密度

fields:
  likelihoods: 觀測值在各類別下的機率或密度值，寫成清單，或依名稱寫成對照表，至多30個類別。
  posteriors: 各類別的事後機率，用來取代`priors`與`likelihoods`，總和必須為1。
  names: 依序列出各類別的名稱。
  priors: 寫成清單，或依名稱寫成對照表。預設為各類別相等。
  loss: 損失矩陣。預設每種錯誤的損失都是1。類別以外的決策（例如拒絕）排在最後。
  loss_rows: '`loss`的每一橫列代表什麼。矩陣為方陣且不對稱時必須指定。'
  actions: 所有決策的名稱，或只列出排在類別之後的那些決策。
  ties: 平手時採用哪一個決策。

values:
  joint: 各類別的概似值與事前機率之積
  evidence: 邊際密度$p(x)$
  posteriors: 各類別的事後機率
  min_error: 最小錯誤率的決策
  error: 最小錯誤率決策的錯誤機率
  risks: 各決策的條件風險
  min_risk: 最小風險的決策

question:
  classes: 設觀測值$x$來自{{classes}}。
  equal_priors: 各類別的事前機率相等，即{{priors}}。
  priors: 事前機率為{{priors}}。
  likelihoods: $x$的概似值為{{likelihoods}}。
  posteriors: 已知事後機率為{{posteriors}}。
  zero_one: 每種錯誤的損失都是1，正確的決策沒有損失。
  actions: 決策$\alpha_i$表示將$x$判為$\omega_i$。
  further: 除了判為各類別之外，還可以採取決策{{actions}}。
  loss:
    truth: 損失$\lambda_{ij}$表示樣本屬於$\omega_i$而採取決策$\alpha_j$的代價。
    decision: 損失$\lambda_{ij}$表示樣本屬於$\omega_j$而採取決策$\alpha_i$的代價。

entering:
  risks: 條件風險須以事後機率（總和為1）計算。

convention:
  truth: 損失矩陣的橫列對應真實類別，直行對應決策。
  decision: 損失矩陣的橫列對應決策，直行對應真實類別。
  lowest: 平手時，取編號最小的決策。
  highest: 平手時，取編號最大的決策。

joint:
  title: 聯合機率
  text: 將各類別的概似值乘上事前機率。

evidence:
  title: 邊際密度
  text: 將各類別的概似值乘上事前機率，由全機率定理，其總和即為$p(x)$。

posteriors:
  worked:
    title: 事後機率
    text: 由貝氏定理，各類別的事後機率是它在邊際密度中所占的比例。
  given:
    title: 事後機率
    text: 事後機率已由題目給定。

least_error:
  title: 最小錯誤率的決策
  text: 判為事後機率最大的類別時，錯誤機率最小。
  derivation: 理由如下：只要$x$不屬於$\omega_i$，判為$\omega_i$就是錯的，因此錯誤機率為$1 - P(\omega_i \mid x)$，事後機率最大時它最小。
  error: 判為該類別的錯誤機率為
  tied_error: 無論判為其中哪一類，錯誤機率都是

risks:
  truth:
    title: 條件風險
    text: 一個決策的條件風險，是損失矩陣中該直行的損失依事後機率的加權平均。
  decision:
    title: 條件風險
    text: 一個決策的條件風險，是損失矩陣中該橫列的損失依事後機率的加權平均。
  zero_one:
    title: 條件風險
    text: 以$\alpha_j$表示判為$\omega_j$的決策，$\lambda_{ij}$表示它對$\omega_i$樣本的損失。條件風險是該損失依事後機率的加權平均。

least_risk:
  title: 最小風險的決策
  text: 採取條件風險最小的決策。
  derivation: 理由如下：一個決策法則的總風險，是其條件風險以$p(x)$為權重對所有$x$的平均。權重皆不為負，因此在每個$x$使條件風險最小，總風險就最小。

verdict:
  min_error: 最大者為{{value}}，故判為{{verdict}}。
  min_risk: 最小者為{{value}}，故決策為{{verdict}}。
  shared:
    min_error: 最大者為{{value}}，但另有類別與它平手。
    min_risk: 最小者為{{value}}，但另有決策與它平手。

both:
  title: 兩種決策的比較
  text: 前一種法則只看事後機率，後一種法則還考慮損失。
  same: 兩者一致：{{likeliest}}的事後機率最大，判為{{safest}}的平均損失也最小。
  differ: 兩者不同：雖然{{likeliest}}的事後機率最大，但計入損失後，決策為{{safest}}的平均損失較小。

table:
  decision: 決策
  min_error: 最小錯誤率：$P(\omega_i \mid x)$
  min_risk: 最小風險：$R(\alpha_i \mid x)$
  verdict: 結論

answer:
  min_error: 依最小錯誤率，判為{{verdict}}。
  min_risk: 依最小風險，決策為{{verdict}}。
  tied:
    min_error: 依最小錯誤率，{{tied}}平手，故不作決策。
    min_risk: 依最小風險，{{tied}}平手，故不作決策。

check:
  evidence: 直接代入已知數據，各乘積的總和即為邊際密度。
  posteriors: 事後機率的總和為1。
  from_the_data: 利用損失的差，不求事後機率也能直接比較兩個決策。
  from_the_losses: 利用損失的差，不求條件風險也能比較兩個決策。
  not_negative: 結果不為負，因此其他決策的風險不會更小。
