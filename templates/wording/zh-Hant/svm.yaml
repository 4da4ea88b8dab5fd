title: 支援向量機
summary: 由對偶問題求兩個類別之間間隔最大的決策邊界，或證明其不存在。
about: 採用硬間隔，結果為精確值。第一個類別的標籤為+1，第二個為-1。若要使用核函數，請以`features`給出對應的特徵。乘數不唯一時，任何一組最佳乘數都算正確。作答時`w0`也可寫成b。線性不可分時，支援向量機的各個量為空值，其配分歸於證明，由人工批改。樣本不超過12個時才提供`gram`。需時數秒以上的求解會被拒絕，例如20維以上的數百個樣本，或特徵中含有許多不同的根式或指數。
# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  half-margin: 只算決策邊界一側的間隔，也就是$1/\|\mathbf{w}\|$
  root-omitted: 把$\mathbf{w}$的長度平方當成長度
  labels-omitted: 求$\mathbf{w}$時漏乘標籤$y_i$
  half-omitted: 漏了對偶目標函數中的係數$\frac{1}{2}$
  bias-sign: 把$w_0$寫成$\mathbf{w}^T\mathbf{x}_i - y_i$，弄錯正負號
  classes-swapped: 把兩個類別的標籤$+1$與$-1$對調
  zero-multipliers-left-out: 漏了落在間隔邊緣上而乘數為0的樣本
merit:
  alpha: 乘數並不唯一，任何一組最佳乘數一樣算對。
  multipliers: 其他係數一樣算對，只要皆不為負、不全為0，且使證明中的兩個總和皆為零。
values:
  gram: 樣本內積組成的Gram矩陣$\mathbf{G}$
  separable: 兩個類別的線性可分性
  multipliers: 證明線性不可分所用的係數$\boldsymbol{\lambda}$
  alpha: 拉格朗日乘數$\boldsymbol{\alpha}$
  w: 權重向量$\mathbf{w}$
  w0: 偏權值$w_0$
  g: 判別函數$g(\mathbf{x})$
  scores: 各樣本的$y_i g(\mathbf{x}_i)$
  support: 支援向量
  margin: 間隔$\rho$
  query_scores: 各待分類點的判別值
question: 今欲訓練硬間隔支援向量機$g(\mathbf{x}) = \mathbf{w}^T\mathbf{x} + w_0$，{{first}}的標籤為$y_i = +1$，{{second}}的標籤為$y_i = -1$。
convention:
  support: 落在間隔邊緣上的樣本皆視為支援向量，即使其乘數為0。
  margin: 間隔$\rho$是兩個類別之間的總寬度，包含決策邊界的兩側。
  inseparable: 若這樣的支援向量機不存在，請加以證明。
entering:
  g: 請使$g$在支援向量上的值為$\pm 1$。
gram:
  title: 計算內積
  text: 對偶問題只用到樣本之間的內積$G_{ij} = \mathbf{x}_i^T\mathbf{x}_j$。比照下式逐一計算，排成Gram矩陣。
dual:
  title: 列出對偶問題
  text: 要使間隔最大，就是在每個樣本皆滿足$y_i g(\mathbf{x}_i) \ge 1$之下，使$\frac{1}{2}\|\mathbf{w}\|^2$最小。對每個樣本引入乘數$\alpha_i \ge 0$，對偶問題為最大化$$Q(\boldsymbol{\alpha}) = \sum_i \alpha_i - \frac{1}{2}\sum_i\sum_j \alpha_i\alpha_j y_i y_j \mathbf{x}_i^T\mathbf{x}_j$$限制式為$\sum_i \alpha_i y_i = 0$。
  derivation: 推導如下。寫出拉格朗日函數$$L = \frac{1}{2}\|\mathbf{w}\|^2 - \sum_i \alpha_i (y_i(\mathbf{w}^T\mathbf{x}_i + w_0) - 1)$$令其對$\mathbf{w}$的梯度為零，得$\mathbf{w} = \sum_i \alpha_i y_i \mathbf{x}_i$；令其對$w_0$的導數為零，得$\sum_i \alpha_i y_i = 0$。兩式代回$L$即得$Q$。原問題是限制式皆為線性的凸問題，所以$Q$的最大值等於$\frac{1}{2}\|\mathbf{w}\|^2$的最小值。
  numbers: 代入數值，目標函數為
  constraint: 限制式為{{constraint}}。
search:
  title: 找出有作用的樣本
  text: 只有間隔邊緣上的樣本才可能有正的乘數，因此先試取少數樣本，並令其餘乘數為0。
  closest: 從分屬兩個類別且距離最近的{{first}}與{{second}}開始。
  first: 從兩個類別各自的第一個樣本{{first}}與{{second}}開始。
  at_once: 後面的最佳性條件將顯示，這兩個樣本就已足夠。
  rounds: 對所取的樣本求解，作法與下文對最後一組相同。若有樣本使$y_i g(\mathbf{x}_i) < 1$，就將它加入再解一次。在它的乘數增加的過程中，乘數降到0的樣本即退出。
  short: '{{sample}}：{{score}}'
  left_out: 此處省略第{{first}}至{{last}}次試算。
  trial: 第{{number}}次試算取{{samples}}。
solve:
  title: 求乘數
  text: 只保留{{samples}}的乘數。
  products: 它們的內積如下。
  many: 以限制式消去一個乘數，再令$Q$對其餘{{count}}個乘數的偏導數為零。解此聯立一次方程式，得
  eliminate: 由限制式得{{eliminated}}，代入$Q$並合併同類項。
  derivatives: {one: 此為凹函數，最大值在導數為零之處。, other: 此為凹函數，最大值在各偏導數皆為零之處。}
  solution: 求解後，再由限制式得出最後一個乘數。所得乘數皆為正，符合要求。
weights:
  title: 求權重向量
  text: 將各樣本乘上其乘數與標籤後加總。
bias:
  title: 求偏權值
  text: 樣本{{sample}}的乘數為正，所以它落在間隔邊緣上，該處$g$的值等於其標籤。
conditions:
  title: 驗證最佳性條件
  text: 依KKT條件，每個樣本皆須滿足$\alpha_i \ge 0$與$y_i g(\mathbf{x}_i) \ge 1$，且間隔邊緣以外的樣本，其乘數須為0。
  on_margin: 間隔邊緣上
  beyond: 間隔邊緣外
  left_out: 其餘{{count}}個樣本也已驗證，其乘數皆為0，且$y_i g(\mathbf{x}_i) \ge 1$。
  balance: 兩個類別的乘數總和也必須相等。
  met: 所有條件皆成立，故為最佳解。支援向量為{{samples}}。
spare:
  one: 其中{{samples}}落在間隔邊緣上而乘數為0，移除它並不改變決策邊界。
  other: 其中{{samples}}落在間隔邊緣上而乘數為0，移除它們並不改變決策邊界。
unique: 乘數仍然唯一，因為沒有其他非負的乘數能滿足限制式又得出這個$\mathbf{w}$。
others:
  title: 其他乘數
  text: 間隔邊緣上的樣本多於所需，乘數並不唯一。例如乘數取{{multipliers}}也滿足限制式，並得出相同的權重向量。
  so: 只要乘數皆不為負，在間隔邊緣以外為0，滿足限制式並得出這個$\mathbf{w}$，就是最佳解。其決策邊界與間隔都相同。
sparse: '{{values}}（依序對應{{samples}}，其餘為0）'
margin:
  title: 求間隔
  text: $g$為$1$與$-1$的兩個間隔邊緣，到決策邊界的距離都是$1/\|\mathbf{w}\|$。
classify:
  title: 決策
  text: $g$為正時判為$\omega_1$，為負時判為$\omega_2$。
proof:
  title: 限制式互相矛盾
  text: 硬間隔要求每個樣本滿足$y_i(\mathbf{w}^T\mathbf{x}_i + w_0) \ge 1$。現在要找係數$\lambda_i \ge 0$，使未知數全部消去。取{{multipliers}}，則
  so: 將各限制式乘上對應的$\lambda_i$後相加。由上面兩式，不論$\mathbf{w}$與$w_0$為何，左式都是0，右式$\sum_i \lambda_i$卻為正，所以這些限制式不可能同時成立。
  dual: 對偶問題也沒有最大值：沿著$\boldsymbol{\alpha} = t\boldsymbol{\lambda}$，其二次項為0，目標函數無限增加。這兩個類別須改用軟間隔或其他特徵。
result:
  inseparable:
    plain: 兩個類別線性不可分，所以硬間隔支援向量機不存在。
    features: 兩個類別在所給的特徵下線性不可分，所以硬間隔支援向量機不存在。
  no_decision: 因此無法用它分類任何點。
  one_of_many: 乘數並不唯一，以下是其中一組。
  not_zero: 除下列乘數外，其餘皆為0。
table:
  trial: 試算
  set: 所取樣本
  multipliers: 乘數
  w: $\mathbf{w}$
  w0: $w_0$
  short: 違反限制的樣本
  label: $y_i$
  alpha: $\alpha_i$
  score: $y_i(\mathbf{w}^T\mathbf{x}_i + w_0)$
  place: 位置
check:
  gram: Gram矩陣各列總和相加，等於樣本總和的長度平方。
  objectives: 在最佳解處，原問題與對偶問題的目標函數值相等，後者只用乘數與內積算出。
  distance: 以乘數為權重，各類別的加權平均就是其凸包上最靠近另一個凸包的點，兩點的距離即為間隔。
  meeting: 以上述係數為權重，兩個類別的加權平均相同，可見兩個凸包共有這一點，而它不可能同時落在決策邊界的兩側。
figure:
  margin: 樣本、決策邊界$g(\mathbf{x}) = 0$與間隔邊緣。圈起來的是支援向量。
  inseparable: 樣本。光是圈起來的樣本就已無法分開。
  edges: 間隔邊緣
  support: 支援向量
  proof: 證明所用的樣本
