title: k最近鄰密度估計
summary: 密度估計值k/(NV)，其中V為恰好到達第k個最近鄰的球的體積。
about: 採用歐氏距離。若有k個樣本與測試點重合，則體積為0，`density`為無限大：在JSON中寫成`oo`，在作答檔中寫成`inf`。未給`query`時，答案為分段的`formula`，限一維且樣本至多40個，其他情形下為null。樣本數與測試點數的乘積至多為30000。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  radius-for-volume: 把到近鄰的距離當成體積
  count-omitted: 分母漏掉樣本數
  root-omitted: 沒有開根號
  cube: 改用球的外切正方形或立方體的體積
  k-less-one: 不計邊界上的樣本，使分子少了1

fields:
  samples: 樣本點。
  data: 與題目檔放在一起的CSV或xlsx檔，須有一列欄位名稱。
  columns: 依序採用`data`的哪些欄位，預設為全部。未給`data`時，為各坐標的名稱。
  sheet: xlsx檔中有多個工作表含有資料時，採用哪一個。
  query: 要估計密度的點，或這些點的清單。
  k: 球到達第幾個最近鄰。

values:
  d2: 各測試點到各樣本的距離平方
  distances: 各測試點到各樣本的距離
  neighbors: 最近鄰樣本的編號（由近到遠）
  radius: 各測試點到其第$k$個最近鄰的距離
  volume: 各測試點的鄰域體積
  density: 各測試點的密度估計值
  formula: 密度估計的函數式

ask:
  d2: 測試點{{points}}到各樣本的距離平方
  distances: 測試點{{points}}到各樣本的距離
  neighbors: 測試點{{points}}的最近鄰
  radius: 測試點{{points}}到第$k$個最近鄰的距離
  volume: 測試點{{points}}的鄰域體積
  density: 在{{points}}處的密度估計值

otherwise: 其他

question:
  line: 以$k$最近鄰法估計機率密度，取$k = {{k}}$。
  space: 以$k$最近鄰法估計機率密度，取$k = {{k}}$，以歐氏距離計算。

rule:
  line: 樣本數為$N$時，密度估計為{{formula}}，其中$V$是以該點為中心、恰好到達第$k$個最近鄰的區間之長度。
  space: 樣本數為$N$時，密度估計為{{formula}}，其中$V$是以該點為中心、恰好到達第$k$個最近鄰的球的體積（二維時為圓面積）。
order: 距離相等的樣本，以編號較小者為較近。

derivation:
  title: 方法的推導
  text: 樣本落在體積為$V$的小區域內的機率，約為該處的密度乘以$V$。若$N$個樣本中有$k$個落在其中，此機率約為$k/N$，故密度約為$k/(NV)$。此處固定$k$，將區域擴大到含有$k$個樣本為止，因此樣本愈密集，區域愈小。

measure:
  line:
    title: 計算距離
    text: 從{{point}}到樣本的距離$d_i$等於差的絕對值。
  space:
    title: 計算距離
    text: 從{{point}}到樣本的距離$d_i$等於各坐標差的平方和再開根號。
  again:
    title: 計算距離
    text: 同理，對{{point}}可得：
  left_out: 樣本共有{{total}}個，表中只列出較近的{{count}}個，由近到遠排列。

ball:
  line:
    title: 決定區間
    text: 區間以{{point}}為中心，兩側的長度各等於該點到第$k$個最近鄰的距離。
  space:
    title: 決定鄰域
    text: 球以{{point}}為中心，半徑為到第$k$個最近鄰的距離。
  nearest:
    one: 最近的樣本是{{last}}。
    other: 最近的{{count}}個樣本依序為{{samples}}。
  last: 該樣本是{{last}}。

zero_volume:
  one: 有一個樣本與{{point}}重合，鄰域縮成一點，體積為0。趨近該點時估計值無限增大，在該點沒有有限的值。改取較大的$k$即可避免。
  other: 有{{count}}個樣本與{{point}}重合，鄰域縮成一點，體積為0。趨近該點時估計值無限增大，在該點沒有有限的值。$k$須大於{{count}}才能避免。
level: 樣本{{samples}}到{{point}}的距離相等。不論以哪一個為第$k$個最近鄰，體積都相同，分子仍為$k$。

others:
  title: 其餘各點
  text: 同理可得：

general:
  title: 估計公式
  text: 設一點到其第$k$個最近鄰的距離為$r$，則{{volume}}。代入$k = {{k}}$與$N = {{total}}$，得
  no_formula: 此處的$r$沒有簡便的式子，須逐點求出。

stretches:
  title: 分段計算
  text:
    one: 最近鄰在相鄰兩樣本的中點改變。
    other: 最近的{{count}}個樣本彼此相鄰，第$k$個最近鄰是這一組中較遠的一端，並在兩端的中點換到另一端。越過這一組的第一個樣本與其後下一個樣本的中點時，整組向右移動一個樣本。
  tails: 在遠處，估計值只以$1/\lvert x \rvert$的速度遞減，其積分為無限大，因此不是真正的機率密度函數。
  poles: 在{{points}}處，體積為0，估計值為無限大。

table:
  d2: $d_i^2$
  distances: $d_i$
  rank: 排序
  neighbour: 第$k$個最近鄰
  place: 第$k$個最近鄰的位置
  radius: $r$
  volume: $V$
  density: 密度估計值
  stretch: 區間
  inside: 距離小於$r$
  within: 距離不超過$r$
  k: $N V \hat{p}$

answer:
  infinite: 體積為0，故為無限大
  general: 令$r$為{{x}}到其第$k$個最近鄰的距離，則

check:
  count: 不排序而直接計數：距離小於$r$的樣本應少於$k$個，距離不超過$r$的樣本應至少有$k$個，且$N V \hat{p}$應等於$k$。
  stretches: 在每個區間各取一點檢驗。
  mean: 以樣本的平均檢驗。
  no_volume: 體積為0

figure:
  samples: 樣本
  estimate: 密度估計
  contour: 等高線
  ball: 鄰域
  line: 密度估計曲線，下方為樣本。
  contours: 樣本與密度估計的等高線。
