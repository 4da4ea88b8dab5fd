based_on: confusion
title: 分類器錯誤率的估計
summary: 以重新代入法、留一法、k折交叉驗證或保留法估計任一分類器的錯誤率。
about: 每一折都重新訓練分類器。解答中詳細計算一折，其餘各折以表格列出；`--detail full`至多詳細計算20折。未作決策或拒絕都算作錯誤，且不屬於混淆矩陣的任何一個直行。若某一折因某類別沒有樣本或矩陣奇異而無法訓練，則回報錯誤並說明原因。訓練不收斂時，使用停止時的狀態，並在解答中註明。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  not-held-out: 訓練分類器時沒有移除測試樣本
  folds-in-blocks: 把編號連續的樣本分在同一折
  folds-averaged: 對大小不等的各折的錯誤率直接取平均
  transposed: 以預測類別為橫列、真實類別為直行
  accuracy-for-error: 計算的是判對而非判錯的樣本

fields:
  classifier: '任一由有標籤樣本進行分類的題型及其選項，例如`{kind: knn, k: 3}`；也可只寫題型名稱。'
  method: 劃分樣本的方法；給定`folds`即為`k-fold`，給定`test`即為`holdout`。各折的測試樣本數與訓練樣本數之積，總和至多為100000，即留一法至多316個樣本。較慢的分類器（例如不收斂且未設`max_passes`的感知器）會更早達到時間上限。
  folds: '`k-fold`的折數。樣本依序輪流分入各折。'
  test: '`holdout`的測試樣本的編號，其餘樣本用於訓練。'
  features: 先對每個樣本作映射的式子，例如`[x1 x2, x1, x2]`。

values:
  predicted: 各測試樣本的分類結果（依編號排列）


method:
  resubstitution: 重新代入法
  leave-one-out: 留一法
  k-fold: 交叉驗證
  holdout: 保留法

question:
  resubstitution: 以重新代入法評估此分類器：用全部樣本訓練，再用同一批樣本測試。
  leave-one-out: 以留一法評估此分類器：每次留出一個樣本作測試，用其餘樣本重新訓練。
  k-fold: 以{{count}}折交叉驗證評估此分類器。將樣本依序輪流分入各折（第1個樣本分入第1折，第2個分入第2折，依此類推），每次用一折測試，用其餘樣本重新訓練。
  holdout: 以保留法評估此分類器：以{{samples}}為測試集，其餘樣本為訓練集。

convention:
  no_decision: 未判為任何類別的樣本不計入任何一個直行，並算作錯誤。
  pooled: 錯誤率以全部樣本合併計算，而非對各折取平均。

split:
  resubstitution:
    title: 劃分樣本
    text: 用全部樣本訓練一個分類器，再把每個樣本當作新樣本來分類。
    derivation: 分類器正是依這些測試樣本訓練的，因此這個估計往往偏低。
  leave-one-out:
    title: 劃分樣本
    text: 依序留出每個樣本，不參與訓練而用於測試，共{{count}}折。
    derivation: 測試每個樣本時，所用的分類器都不曾以它訓練，因此錯誤比例的期望值等於少用一個訓練樣本時分類器的錯誤率，這個估計近乎不偏。
  k-fold:
    title: 劃分樣本
    text: 將樣本依序輪流分配，得到下列{{count}}折。
    derivation: 每個樣本恰好測試一次，且未參與該分類器的訓練。各分類器都少用了一折樣本，因此對用全部樣本訓練的分類器而言，這個估計往往略微偏高。
  holdout:
    title: 劃分樣本
    text: 用{{training}}訓練分類器，再用{{tested}}測試。
    derivation: 測試樣本不參與訓練，因此錯誤個數服從二項分布，錯誤比例就是此分類器錯誤率的最大概似估計。

fold:
  single:
    title: 第{{number}}折的詳細計算
    text: 留出{{tested}}，用其餘樣本訓練，再對它分類。
  several:
    title: 第{{number}}折的詳細計算
    text: 留出{{tested}}作測試，用其餘樣本訓練。
  renumbered: 計算這個分類器時，將其訓練樣本重新編號：

folds:
  title: 各折的分類器
  text: 對每一折以同樣的方法訓練，結果如下。
  left_out: 此處省略第{{first}}至{{last}}折。

tests:
  all:
    title: 測試結果
    text: 將各測試樣本的分類結果與其真實類別對照。
  alike:
    title: 測試結果
    text: 同樣地，用各樣本所在那一折的分類器對它分類，並與其真實類別對照。
  only_wrong: 測試樣本共{{total}}個，表中只列出判錯的。
  none_wrong: 全部{{total}}個樣本都判對。
  right: 正確
  wrong: 錯誤

ties:
  level: '{{sample}}到{{passed}}與到{{taken}}的距離相等，這裡取編號較小者；若換一種取法，各類別的票數可能改變。'
  rule: '{{sample}}的分類結果取決於平手時的規則；若換一種規則，會判為{{others}}。'
  more: 平手的情形共{{count}}處，以上只列出前幾處。

trouble:
  absent: 留出{{tested}}後，訓練集中沒有{{classes}}的樣本。該折的分類器不可能判為此類別，因此此類別的樣本必然判錯。
  unfinished: 測試{{tested}}所用的分類器在訓練停止時尚未收斂，這裡使用停止時的狀態。若在其他時間點停止，分類結果可能不同。

table:
  fold: 折
  left_out: 留出
  tested: 測試樣本
  ranking: 近鄰
  query_scores: 判別函數值
  result: 對錯

answer:
  unfinished: 有的訓練未收斂，因此結果與何時停止有關。
