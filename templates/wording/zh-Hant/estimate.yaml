title: 參數估計
summary: 由概似函數推導最大概似估計，以及共軛事前分布下的貝氏估計。
about: 給定`family`，或自訂的`pdf`及其`support`與`parameter`。各估計值以參數的名稱為名。未給樣本時推導n個樣本的估計式，以`n`、`xbar`（樣本平均數）、`x_min`、`x_max`、`S`（離差平方和）與`T`（對數概似函數中的總和）表示。概似函數在整個區間上都是最大值時取中點，有數個最大值點時取其中最小的一個。學生可寫出任一最大值點，估計式也可寫成`n/sum(x_i)`這樣的總和。

mistakes:
  divisor: 以$n - 1$為除數（這是不偏估計而非最大概似估計）
  known-mean-ignored: 平均數已知，卻仍以樣本平均數計算離差
  mean-for-rate: 把樣本平均數而非其倒數當成參數的估計
  n-omitted: 對數概似函數中每個樣本都有的項只算了一次，而非$n$次
  sd-for-variance: 混淆了標準差與變異數
  mode-for-mean: 把事後分布的眾數當成平均數
  trials-for-failures: 把試驗總次數$n$而非失敗次數加到$b_0$

fields:
  family: 樣本所服從的分布。只有`normal`可以是多維的。
  pdf: 自訂的密度，為`x`與參數的公式。在整數上加總為1者視為離散分布。
  support: '`pdf`成立的區間，例如`[0, inf]`；預設為所有實數。端點可以是參數的線性函數。'
  parameter: '`pdf`中要估計的字母。'
  range: 參數的範圍，例如`[1, inf]`；預設為使`pdf`成為密度的範圍。
  samples: 樣本；未給時推導估計式。`pdf`最多可有500個樣本，對數概似函數無法化為總和時最多20個。
  data: 與題目檔放在一起的CSV或xlsx檔，每列一個樣本。
  columns: 依序使用`data`的哪些欄位，預設為全部。沒有`data`時為各坐標的名稱。
  sheet: xlsx檔中的工作表。
  dimension: 未給樣本時常態分布的維度，從1到6；預設與`known`或`prior`一致，否則為1。
  known: 已知的參數：常態分布的`mean`、`variance`、`sd`或`covariance`，均勻分布的`low`或`high`，或`pdf`中的其他字母。
  prior: 共軛事前分布：常態平均數用`normal`（`mean`，以及`variance`、`sd`或`covariance`），`bernoulli`用`beta`（`a`、`b`），`poisson`與`exponential`用`gamma`（`shape`、`rate`）。

values:
  '#': '{{#}}的最大概似估計'
  sums: 對數概似函數中對各樣本加總的項
  smallest: 樣本的最小值
  largest: 樣本的最大值
  derivative: 對數概似函數的導數
  mean: 平均數的最大概似估計
  scatter: 樣本對平均數的離差平方和或散佈矩陣
  variance: 變異數的最大概似估計
  covariance: 共變異數矩陣的最大概似估計
  unbiased: 變異數或共變異數矩陣的不偏估計
  p: $p$的最大概似估計
  rate: 參數$\lambda$的最大概似估計
  low: 區間下界的最大概似估計
  high: 區間上界的最大概似估計
  sample_mean: 樣本平均數
  posterior_a: 事後分布的參數$a_n$
  posterior_b: 事後分布的參數$b_n$
  posterior_shape: 事後分布的形狀參數$\alpha_n$
  posterior_rate: 事後分布的率參數$\beta_n$
  posterior_variance: 事後變異數
  posterior_covariance: 事後共變異數矩陣
  posterior_mean: 事後平均數
  map: 最大事後機率（MAP）估計

work_letters: 公式以n與樣本x_i表示，可使用sum(...)、min(x_i)與max(x_i)。樣本平均數可寫成xbar，對平均數（已知時用已知值）的離差平方和或散佈矩陣可寫成S。
any_maximum: 若有數個值使概似函數同為最大，構成區間時取中點，否則取最小者。

ask:
  estimate: '{{parameter}}的最大概似估計值'
  estimator: '{{parameter}}的最大概似估計式'
  one_of_two: {estimate: '{{parameter}}的估計值', estimator: '{{parameter}}的估計式'}

data:
  none: 設有$n$個樣本$x_1, \ldots, x_n$。
  no_vectors: 設有$n$個{{dimension}}維樣本$\mathbf{x}_1, \ldots, \mathbf{x}_n$。
  listed:
    one: 設有{{n}}個樣本：{{samples}}。
    other: 設有{{n}}個樣本：{{samples}}。
  count: 樣本數為{{n}}。
  mean: 以$\bar{x}$表示樣本平均數。

given:
  normal: 各樣本獨立抽自常態分布
  several: 各樣本獨立抽自{{dimension}}維常態分布
  uniform: 各樣本獨立抽自$\theta_1$到$\theta_2$之區間上的均勻分布。
  bernoulli: 各樣本獨立抽自伯努利分布
  poisson: 各樣本獨立抽自卜瓦松分布
  exponential: 各樣本獨立抽自指數分布
  pdf: 各樣本獨立且同分布，機率密度函數為
  counts: 各樣本獨立且同分布，機率質量函數為
  support: 其中{{support}}（其餘為0），{{range}}。
  everywhere: 其中{{support}}，{{range}}。
  known: 已知{{known}}。
  method: 使用最大概似法。
  put_in: 見密度函數

prior:
  normal: '{{density}}的事前分布是平均數為{{first}}、變異數為{{second}}的常態分布。'
  several: '{{density}}的事前分布是平均向量為{{first}}、共變異數矩陣為{{second}}的常態分布。'
  beta: 事前分布為貝他分布{{density}}，其中{{first}}，{{second}}。
  gamma: 事前分布為伽瑪分布{{density}}，其中{{first}}，{{second}}。

likelihood:
  title: 概似函數
  text: 各樣本互相獨立，所以概似函數是各樣本對應因子的乘積。
  bounded: 此式只在所有樣本都落在密度不為0的區間內，即{{conditions}}時成立，否則$L$為0。
  smallest: 以$x_{\mathrm{min}}$表示樣本的最小值。
  largest: 以$x_{\mathrm{max}}$表示樣本的最大值。
logarithm:
  title: 對數概似函數
  text: 取對數，把連乘化為連加。
  why: 最大概似估計是使樣本最可能出現的參數值；對數函數遞增，所以$L$與$\ln L$在同一點有最大值。
sums:
  one: 其中用到對各樣本加總的量：
  other: 其中用到下列對各樣本加總的量：
derivative:
  title: 微分
  text: 對{{parameter}}微分。
corners:
  title: 微分
  text: 絕對值函數在自變數為零處不可微，在其他各點的導數等於自變數的正負號。因此在不可微的點之間分段對{{parameter}}微分。
root:
  title: 解概似方程式
  text: 令導數為零，解出{{parameter}}。
maximum:
  concave:
    title: 確認為最大值
    text: 二階導數恆為負，所以$\ln L$凹口向下，在此根處有最大值。
  single:
    title: 確認為最大值
    text: 導數在範圍內只有這一個根，且代入後二階導數為負。
  edge: 若樣本使此值落在{{range}}的端點，則導數在區間內不變號，$L$在該端點最大，公式仍然成立。
edge:
  falls:
    title: 最大值在邊界上
    text: 當{{range}}時導數為負，概似方程式無解。概似函數隨{{parameter}}遞減，所以在{{parameter}}可取的最小值處最大。
  rises:
    title: 最大值在邊界上
    text: 當{{range}}時導數為正，概似方程式無解。概似函數隨{{parameter}}遞增，所以在{{parameter}}可取的最大值處最大。
  level:
    title: 最大值的位置不唯一
    text: 當{{range}}時導數恆為零，概似函數與{{parameter}}無關。
  only:
    title: 求最大值
    text: 只有一個{{parameter}}值使所有樣本的密度都不為0，概似函數只在該點大於0。
search:
  title: 求最大值
  text: 在{{range}}內檢查導數的正負。
  sign: {rises: 正, level: 零, falls: 負}
  rises: 遞增
  level: 不變
  falls: 遞減
  one: 可知概似函數只有一個峰，位於它停止遞增之處。
  several: 概似函數有數個峰，比較它們的高度。
  flat: 滿足{{range}}的值都使概似函數最大，取其中點。
numerical: 只以小數表示的值是以數值方法求得的。

normal:
  mean:
    title: 平均數
    text: 對平均數微分。
    root: 令其為零，即各離差的總和為零，解得樣本平均數。
  variance:
    title: 變異數
    text: 對$\sigma^2$微分。
    root: 令其為零，得$n\sigma^2$等於離差平方和$S$。
  covariance:
    title: 共變異數矩陣
    text: 對$\boldsymbol{\Sigma}$的反矩陣微分。
    rules: 令該反矩陣為$\mathbf{A}$，則$-\ln(\det \boldsymbol{\Sigma})$即$\ln(\det \mathbf{A})$，其導數為$\mathbf{A}^{-1}$；而$\mathbf{v}^T\mathbf{A}\mathbf{v}$的導數為$\mathbf{v}\mathbf{v}^T$。
    root: 令其為零，得$n\boldsymbol{\Sigma}$等於各離差乘以其轉置的總和$\mathbf{S}$。
  at_the_mean: 其中平均數以其估計代入。
  maximum:
    title: 確認為最大值
    text: 導數為零之處也可能是極小點或鞍點。
    mean:
      line: 但{{curvature}}為負，所以不論變異數為何，樣本平均數都是最佳的。
      space: 但{{curvature}}為負定，所以不論共變異數矩陣為何，樣本平均向量都是最佳的。
    variance: 對$\sigma^2$的導數為$n(\hat{\sigma}^2 - \sigma^2)/(2\sigma^4)$，在估計值左側為正、右側為負，所以概似函數在該處最大。
    covariance: 視為$\boldsymbol{\Sigma}^{-1}$的函數，對數概似函數是行列式的對數（凹函數）加上線性項，所以在導數為零之處有最大值。
  singular:
    line:
      title: 最大值不存在
      text: 各樣本都不偏離平均數，所以變異數趨近0時概似函數無限增大。
    space:
      title: 最大值不存在
      text: 此矩陣為奇異矩陣，即各離差無法生成整個空間。因此所缺方向上的變異數趨近0時概似函數無限增大。
  unbiased: 由於平均數也是估計的，此估計平均而言偏小；改除以$n - 1$即得不偏估計。

uniform:
  likelihood:
    title: 概似函數
    text: 密度在區間內為$1/(\theta_2 - \theta_1)$，在區間外為0。所以只要有樣本落在區間外，概似函數就是0，否則為
  derivative:
    title: 微分
    text: 取對數並微分。
  edge:
    title: 最大值在邊界上
    text: 導數恆不為零：區間越短，概似函數越大。因此取包含所有樣本的最短區間。
  low: 把$\theta_1$提高到樣本的最小值。
  high: 把$\theta_2$降低到樣本的最大值。
  point: 此時區間縮成一點，概似函數隨之無限增大。

posterior:
  likelihood:
    title: 概似函數
    text: 各樣本互相獨立，把各自的因子相乘，並略去與參數無關的部分。
  sample_mean: 樣本只透過其平均數產生影響。
  bayes:
    title: 事後分布
    text: 由貝氏定理，給定樣本$D$後的密度正比於概似函數與事前密度的乘積。
  normal: 指數部分是平均數的二次函數，所以事後分布仍是常態分布。
  beta: 這仍是貝他分布，兩個參數分別加上樣本中1的個數與0的個數。
  gamma: 這仍是伽瑪分布，其參數為
  compared: 相較之下，不用事前分布的最大概似估計為{{estimate}}。
moments:
  variance:
    title: 事後變異數與平均數
    text: 配方：$\mu^2$的係數為$-1/(2\sigma_n^2)$，$\mu$的係數為$\mu_n/\sigma_n^2$。
  covariance:
    title: 事後共變異數矩陣與平均向量
    text: 配方：二次項的矩陣為$\boldsymbol{\Sigma}_n^{-1}$，一次項的向量為$\boldsymbol{\Sigma}_n^{-1}\boldsymbol{\mu}_n$。
  beta:
    title: 事後平均數與變異數
    text: 由貝他分布的性質得平均數$m_n$與變異數$v_n$。
  gamma:
    title: 事後平均數與變異數
    text: 由伽瑪分布的性質得平均數$m_n$與變異數$v_n$。
mode:
  title: 最大事後機率估計
  text: 它是事後密度最高的位置。
  normal: 常態密度在平均數處最高。
  slope: 把事後密度的對數微分。
  root: 導數由正轉負，所以其根即最大值的位置。
  falls: 導數恆為負，所以事後密度在下界最高。
  rises: 導數恆為正，所以事後密度在上界最高。
  beta_unsure: 最大事後機率估計的公式要求$a_n$與$b_n$都不小於1；前者小於1時估計值為0，後者小於1時估計值為1。
  gamma_unsure: 最大事後機率估計的公式要求$\alpha_n$不小於1；否則估計值為0。

answer:
  limit: 在非退化的密度中概似函數沒有最大值，參數趨近下列值時它無限增大。
  tied: 概似函數在{{values}}處同為最大，其中最小的是
  flat: 滿足{{range}}的值都是最大概似估計，此區間的中點為
  proviso: 當結果滿足{{range}}時下式成立；否則，參數趨近離該結果較近的端點時概似函數最大。
  with: 令{{sums}}，則

table: {interval: 區間, derivative: 導數, likelihood: 概似函數}

check:
  trial: 以樣本{{samples}}試算。
  symbols: 取{{values}}。
  likelihood: 直接連乘求概似函數，估計值兩旁的值都不大於估計值處的值。
  uniform: 所有樣本都在估計的區間內，所以概似函數不為0；估計的端點本身就是樣本，區間再縮短就會漏掉它。
  mean: 各樣本對平均數估計的離差總和為零。
  spread: 以原點動差與樣本平均數{{average}}計算，得到相同的估計。
  precision: 樣本平均數之變異數的倒數加上事前變異數的倒數，等於事後變異數的倒數。
  covariance: 以只求一次反矩陣的另一種形式，得到相同的共變異數矩陣。
  level: 在事後平均數處，對數概似函數與對數事前密度的導數互相抵消。
  moments: 事後二階原點動差減去平均數的平方，所得的變異數相同。
