based_on: centres
title: 最大最小距離分群法
summary: 逐一選取離現有中心最遠的樣本作為群中心，再依最近距離分群。
about: 第二個群中心是離第一個中心最遠的樣本。之後的新中心到所有現有中心的距離，都須大於前兩個中心間距離的`theta`倍。至多30個中心、30,000個距離。學生可依任意順序寫出各中心與各群。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  theta-on-squares: 將係數$\theta$乘在距離的平方上
  root-omitted: 沒有開根號
  metric: 改用另一種距離
  ties: 平手時作相反的選擇

flipped:
  accepted:
    'yes': 將第{{at}}輪中未超過門檻的最遠樣本取為中心
    'no': 沒有將第{{at}}輪中已超過門檻的最遠樣本取為中心

fields:
  theta: 比例係數：新中心到現有中心的距離，須大於前兩個中心間距離的這個倍數。
  first: 作為第一個群中心的樣本編號。
  ties: 最遠的樣本不只一個時取哪一個，以及樣本最近的群中心不只一個時歸入哪一群。

values:
  d2: 各中心依序到各樣本的距離平方
  distances: 各中心依序到各樣本的距離
  nearest: 每一輪各樣本到最近中心的距離
  candidates: 每一輪最遠樣本的編號
  farthest: 每一輪最小距離的最大值
  threshold: 門檻$T$
  accepted: 每一輪的最遠樣本是否成為群中心
  seeds: 成為群中心的樣本
  centers: 各群中心的坐標

question: 以最大最小距離法分群，採用{{metric}}距離，取{{first}}為第一個群中心。從第三個中心起，新中心到所有現有中心的距離，都須大於前兩個中心間距離的$\theta$倍，其中{{theta}}。

candidate_order:
  lowest: 最遠的樣本不只一個時，取編號最小者。
  highest: 最遠的樣本不只一個時，取編號最大者。

why:
  title: 方法
  text: 樣本離現有中心的遠近，以它到最近中心的距離來衡量。這個最小距離最大的樣本最難歸入現有的群，故以它作為新中心的候選。若連它都未超過門檻，則所有樣本都未超過，不必再增加中心。

formula:
  euclidean: 各坐標差的平方和再開根號
  manhattan: 各坐標差的絕對值之和
  chebyshev: 各坐標差的絕對值中最大者

round:
  first:
    title: 到第一個中心的距離
    text: 取{{centre}}。$\mathbf{x}_i$到$\mathbf{z}_j$的距離$d_{ij}$等於{{formula}}：
  again:
    title: 到{{count}}個中心的距離
    text: 再求各樣本到{{centre}}的距離，並取每個樣本到各中心距離的最小值：
  left_out: 樣本共有{{total}}個，表中只列出最遠的{{shown}}個。

verdict:
  one_point: 所有樣本都與第一個中心重合，故沒有第二個中心。
  second: 最遠的樣本是{{sample}}，距離為{{reach}}，故取{{centre}}。
  threshold: 之後增加中心的門檻為
  taken: 最小距離的最大值為{{reach}}，出現在{{sample}}。它大於$T$，故取{{centre}}。
  refused: 最小距離的最大值為{{reach}}，小於$T$，故不再增加中心，共有{{count}}個群中心。
  level: 最小距離的最大值為{{reach}}，等於但未超過$T$，故不再增加中心，共有{{count}}個群中心。

level:
  candidates: 最遠的樣本不只一個，依約定取{{taken}}；若作另一種選擇，則取{{others}}。

assign:
  title: 分群
  text: 將各樣本歸入最近的群中心：

table:
  least: $\min_j d_{ij}$
  centre: 群中心
  outermost: 群內最遠樣本
  d2: 距離平方
  distance: 距離

check:
  outermost: 所得的中心與分群結果相同，且各群中離中心最遠的樣本也未超過{{bound}}。
