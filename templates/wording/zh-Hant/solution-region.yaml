title: 解區域
summary: 求能分開兩個類別的權重向量範圍，並給出一個解向量，或證明無解。
about: 是否線性可分以線性規劃精確判定。權重有兩個或三個且樣本不超過40個時，解答會先求出解區域的各條稜線，再以其總和作為解向量。批改時，任何一個解向量都算正確，任何一組能證明無解的係數也算正確。無解時`w`為空值，其配分歸於證明，由人工批改。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  not-negated: 未將$\omega_2$的樣本變號
  bias-not-negated: 將$\omega_2$的樣本變號時，漏了擴增的那個1
  bias-position: 把擴增的1放在樣本的另一端
  bias-omitted: 樣本未補上1作擴增

merit:
  outside: 其他解向量一樣算對，但你的權重向量把某個樣本分到錯誤的一側。
  on_the_edge: 其他解向量一樣算對，但你的權重向量使某個樣本的判別值為0。
  reversed: 你的權重向量恰好把兩個類別分反了，變號後才是解向量。
  edges: 各稜線的順序不拘，且都可乘上任意正數。
  multipliers: 其他係數一樣算對，只要皆不為負、不全為0，且使正規化樣本的線性組合為零向量。

fields:
  bias: 擴增樣本中1的位置。
  candidates: 要檢驗的權重向量，或其清單。其個數乘以樣本數至多為30000。

values:
  normalized: 正規化後的樣本
  separable: 兩個類別的線性可分性
  multipliers: 證明無解所用的係數$\boldsymbol{\lambda}$
  edges: 解區域的各條稜線
  w: 一個解向量$\mathbf{w}$
  scores: 解向量對各正規化樣本的判別值
  g: 一個能分開兩個類別的判別函數$g(\mathbf{x})$
  candidate_scores: 各候選向量對各正規化樣本的判別值
  accepted: 各候選向量是否為解向量

ask:
  w: 一個解向量$\mathbf{w}$（若無解，請加以證明）
  accepted: 候選向量中的解向量

question:
  last: 今欲以$g(\mathbf{x}) = \mathbf{w}^T\mathbf{y}$分開兩類，使其對$\omega_1$為正，其中$\mathbf{y}$是在最後補上1的擴增向量。
  first: 今欲以$g(\mathbf{x}) = \mathbf{w}^T\mathbf{y}$分開兩類，使其對$\omega_1$為正，其中$\mathbf{y}$是在最前面補上1的擴增向量。
  none: 今欲以不含偏權值的$g(\mathbf{x}) = \mathbf{w}^T\mathbf{x}$分開兩類，使其對$\omega_1$為正。
  candidates: {one: '候選的權重向量為{{candidates}}。', other: '候選的權重向量為{{candidates}}。'}
strict: 判別值恰為0的樣本不視為已分開。

normalise:
  title: 列出不等式
  text: '{{augment}}將$\omega_2$的樣本變號，如此一來，解向量須使所有樣本都滿足$\mathbf{w}^T\mathbf{y} > 0$。'
  last: 在每個樣本的最後補上1，成為擴增向量。
  first: 在每個樣本的最前面補上1，成為擴增向量。
  none: 因為不設偏權值，樣本不必擴增。
  unknowns: 令$\mathbf{w}$為{{weights}}。
  impossible: 恆不成立
  derivation: 在權重空間中，$\mathbf{w}^T\mathbf{y} = 0$是通過原點、以$\mathbf{y}$為法向量的超平面，解向量必須位於$\mathbf{y}$所指的一側。解區域就是這些半空間的交集。解向量的和與正數倍仍是解向量，因此解區域若不是空集合，必為凸錐。

edges:
  plane:
    title: 解區域
    text: 每個不等式對應一條通過原點且與該樣本垂直的直線，只保留其中一側。若沿某條直線的一個方向使各樣本的判別值皆不為負，該方向就是解區域的一條稜線。
  space:
    title: 解區域
    text: 每個不等式對應一個通過原點且與該樣本垂直的平面，只保留其中一側。兩平面的交線沿著兩樣本的外積方向。此方向或其反方向若不使任何樣本的判別值為負，就是解區域的一條稜線。
  region: 解區域是所有{{region}}（係數皆為正）所構成的開凸錐。

solution:
  from_edges:
    title: 取一個解向量
    text: 錐內的任一向量都是解向量，這裡取各稜線的總和。
  found:
    title: 取一個解向量
    text: 滿足所有不等式的任一向量都是解向量。以線性規劃可求得下面這一個。
  scores: 它對各樣本的判別值皆為正。
  function: 對應的判別函數為

proof:
  title: 導出矛盾
  text: 適當選取正的係數，將不等式相加，使各權重全部消去。
  so: 若解向量存在，式中各樣本的判別值皆為正，其總和的判別值也應為正。但不論權重為何，零向量的判別值都是0，矛盾，故解區域為空集合。

candidates:
  title: 檢驗候選向量
  text: 候選向量必須對每個正規化樣本的判別值皆為正，才是解向量。
  zero: 在邊界上
  negative: 誤判
  abridged: 上表有所節略，全部{{count}}個判別值都依此法算出。

table:
  normalized: 正規化樣本
  inequality: 不等式
  across: 垂直於
  edge: 稜線
  edge_scores: 各樣本的判別值
  candidate: 候選向量

result:
  separable:
    any: 兩個類別線性可分。
    origin: 兩個類別能以通過原點的線性邊界分開。
  inseparable:
    any: 兩個類別並非線性可分。
    origin: 兩個類別無法以通過原點的線性邊界分開。
  no_solution: 解向量不存在。
  solution: 解向量不只一個，其中之一為
  edges: 解區域的各條稜線（可相差一個正數倍）為
  accepted: '{{candidate}}是解向量。'
  rejected: '{{candidate}}不是解向量，它對{{samples}}的判別值不為正。'

check:
  normalized: 將正規化樣本逐一相加，與先按類別分別加總所得的結果一致。
  sides: 將各原始樣本代入{{function}}，$\omega_1$的值皆為正，$\omega_2$的值皆為負。
  the_rest: 全部{{count}}個樣本都已依此法驗算。
  meeting:
    alone: 僅{{name}}樣本的正係數線性組合就等於零向量，而$g$在該處為0，因此$g$不可能對這些樣本皆取同一正負號。
    any: 下面的點既是$\omega_1$樣本的加權平均，也是$\omega_2$樣本的加權平均，即兩類的凸包交於此點，而它不可能同時位於決策邊界的兩側。
    origin: 下面$\omega_1$樣本的非負線性組合與$\omega_2$樣本的非負線性組合相等，因此$g$不可能對前者皆為正而對後者皆為負。

figure:
  plane: 權重空間。每個正規化樣本指向對應直線所容許的一側，各側的交集即為解區域。
  empty: 權重空間。每個正規化樣本指向對應直線所容許的一側，各側沒有交集。
  section: 權重空間中的解區域被平面${{weight}} = {{level}}$所截的截面。
  sides: 各樣本與此解向量的決策邊界$g(\mathbf{x}) = 0$。
  region: 解區域
  lines: 判別值為0
  rows: 正規化樣本
  candidate: 候選向量
  solution: 解向量$\mathbf{w}$
