title: 主成分分析
summary: 主成分分析（K-L轉換），含特徵向量與投影。
about: 請給定樣本，或給定其`covariance`。特徵值若為特徵多項式一次或二次因式的根，則給出精確值，否則給出數值解。學生作答時，特徵向量的正負號不拘，投影值隨之變號；重根可取任一組單範正交的特徵向量。維度至多為40。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  divisor: 加總後用了另一種除數（$N$、$N - 1$或不除）
  not-centred: 樣本未先減去平均向量
  projected-uncentred: 投影前未先減去平均向量
  sd-for-variance: 把各分量除以變異數，而不是標準差
  not-normalised: 特徵向量未化為單位向量
  ascending: 特徵值由小到大編號，而不是由大到小

fields:
  samples: 樣本點。
  data: 與題目檔放在一起的CSV或xlsx檔。可用`columns`略過類別欄。
  query: 另外要投影的一個點或一組點。
  covariance: 共變異數矩陣，用來取代樣本。
  divisor: 外積總和的除數。取none時，標準差仍除以N。
  center: 是否先減去平均向量。若不減，則以自相關矩陣取代共變異數矩陣。
  standardize: 是否將各分量除以其標準差。
  components: 保留的主成分個數，預設為全部。樣本數與它的乘積至多為30000。
  keep: 保留最大或最小的特徵值所對應的成分。各成分依特徵值的順序列出。

values:
  mean: 平均向量$\mathbf{m}$
  centered: 中心化後的樣本
  sd: 各分量的標準差
  standardized: 標準化後的樣本
  covariance: 共變異數矩陣或取代它的矩陣
  characteristic: 特徵多項式
  eigenvalues: 各特徵值
  eigenvectors: 所保留各成分的單位特徵向量
  explained: 所保留各成分的解釋比例
  retained: 所保留成分的累積解釋比例
  projections: 各樣本的投影
  query_projections: 各測試點的投影
ask:
  query_projections: '{{points}}的投影'

question:
  covariance: 已知某隨機向量的共變異數矩陣如下。
  centred: 採用主成分分析（即減去平均向量後的K-L轉換）。
  uncentred: 以自相關矩陣做K-L轉換，不減去平均向量。
  standardised: 先將各分量除以其標準差。
  largest:
    one: 只保留最大特徵值對應的成分。
    other: 保留最大的{{count}}個特徵值對應的成分。
  smallest:
    one: 只保留最小特徵值對應的成分。
    other: 保留最小的{{count}}個特徵值對應的成分。

divisor:
  N: 外積的總和除以樣本數$N$。
  N-1: 外積的總和除以$N - 1$，即樣本數減一。
  none: 外積的總和不除以樣本數。
sd_divisor:
  N: 計算標準差時除以$N$。
  N-1: 計算標準差時除以$N - 1$。
order: 特徵值由大到小編號。
signs: 特徵向量取單位長度，正負號不拘，此處令第一個非零分量為正。
entering:
  characteristic: 特徵多項式自首項係數1起，依降冪填寫各項係數。
  eigenvalues: 特徵值由大到小編號。
  eigenvectors: 特徵向量取單位長度，且第一個非零分量為正。

given:
  title: 共變異數矩陣
  text: 題目已給定。
mean:
  title: 平均向量
  text: 對所有樣本取平均。
centre:
  title: 中心化
  text: 將每個樣本減去平均向量，得$\mathbf{d}_i = \mathbf{x}_i - \mathbf{m}$。
standardise:
  title: 標準化
  text: 為了不受單位影響，各分量皆以本身的標準差為單位。
  centred: 將各$\mathbf{d}_i$的第$j$個分量除以$s_j$，得$\mathbf{z}_i$。
  uncentred: 將各$\mathbf{x}_i$的第$j$個分量除以$s_j$，得$\mathbf{z}_i$。
matrix:
  covariance:
    name: 共變異數矩陣$\mathbf{C}$
    title: 共變異數矩陣
    text: 此矩陣由中心化樣本與自身的外積求得。
  correlation:
    name: 標準化樣本的共變異數矩陣$\mathbf{R}$
    title: 標準化樣本的共變異數矩陣
    text: 標準化樣本的平均為零，故可直接由其外積求得。
  autocorrelation:
    name: 自相關矩陣$\mathbf{R}$
    title: 自相關矩陣
    text: 此矩陣由樣本與自身的外積求得，不減去平均向量。
eigenvalue:
  title: 特徵值
  text: 矩陣{{matrix}}只有一個元素，該元素就是唯一的特徵值。
eigenvalues:
  title: 特徵值
  text: 特徵值是{{matrix}}的特徵方程式的根。
  numerical: 此方程式沒有簡單的精確解，故以數值方法求根。
  some_numerical: 其中{{count}}個根沒有簡單的精確形式，以數值方法求得。
flat:
  centred:
    one: 有一個特徵值為零，表示沿某個方向毫無變異，捨去該方向不會損失資訊。
    other: 有{{count}}個特徵值為零，表示沿其特徵向量毫無變異，捨去這些方向不會損失資訊。
  uncentred:
    one: 有一個特徵值為零，故各樣本在其特徵向量上的投影皆為零。
    other: 有{{count}}個特徵值為零，故各樣本在這些特徵向量上的投影皆為零。
axes:
  title: 特徵向量
  text: 求使{{system}}為零的非零向量$\mathbf{v}_i$，再除以其長度，得座標軸$\mathbf{u}_i$。
  kept: {one: '只保留{{values}}的特徵向量。', other: '只保留{{values}}的特徵向量。'}
  numerical: 沒有簡單精確形式的特徵向量以數值方法求得。
  derivation: 理由如下。將{{matrix}}記為$\mathbf{M}$，則樣本在單位向量$\mathbf{u}$上投影的分散程度為$\mathbf{u}^T\mathbf{M}\mathbf{u}$。在長度為1的限制下引入拉格朗日乘數$\lambda$，定義$$L(\mathbf{u}, \lambda) = \mathbf{u}^T\mathbf{M}\mathbf{u} - \lambda(\mathbf{u}^T\mathbf{u} - 1)$$令$L$的梯度為零，得$\mathbf{M}\mathbf{u} = \lambda\mathbf{u}$，此時分散程度等於$\lambda$。所以最大特徵值對應的分散程度最大，最小特徵值對應的最小。
  split: 由於只保留其中一部分，所保留的子空間本身也不唯一。
  for: 對於{{value}}：
repeated: 特徵值{{values}}相等，其特徵向量生成一個{{count}}維空間。該空間的任一組單範正交基底，都與此處所取的一樣好。
shares:
  centred:
    title: 解釋變異的比例
    text: 沿某座標軸的變異數與其特徵值成正比，故其比例為該特徵值除以所有特徵值的總和。
  uncentred:
    title: 各成分所佔的比例
    text: 沿某座標軸的均方值與其特徵值成正比，故其比例為該特徵值除以所有特徵值的總和。
  together: 所保留成分的累積比例如下。
project:
  title: 樣本的投影
  text: 樣本的新座標$\mathbf{y}_i$是{{point}}與所保留各座標軸的內積。
queries:
  title: 測試點的投影
  text: 求各點與所保留各座標軸的內積。
  prepared: 先以樣本的統計量對該點做相同的前處理，得{{point}}。

numerical_answer: 由數值根得到的值皆為近似值。
answer: {columns: 表中每一行是一個特徵向量。}
table:
  entry: 分量
  first_columns: 共有{{total}}欄，表中只顯示前{{shown}}欄。
  rounded: 表中數值已四捨五入。

check:
  mean: 各樣本對平均向量的離差，總和為零。
  covariance: 利用原點動差與中心動差的關係重算，得到相同的矩陣。
  scaled: 以各標準差為對角元素構成$\mathbf{D}$，還原尺度後即得原樣本的矩陣。
  eigenvalues: 特徵值的總和等於矩陣的跡數。
  eigenvectors: 矩陣乘上特徵向量，等於特徵值乘上該向量。
  projections: 由第一個新座標的平方和，同樣得到對應的特徵值。

figure:
  centred: 各樣本、通過其平均的所保留主軸，以及樣本在{{axis}}上的投影。
  uncentred: 各樣本、通過原點的所保留座標軸，以及樣本在{{axis}}上的投影。
  line: 轉換到一維後的樣本。
  plane: 樣本在前兩個新座標下的分佈。
  projection: 投影
