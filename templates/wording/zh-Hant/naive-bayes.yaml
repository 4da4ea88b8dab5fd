title: 單純貝氏分類器
summary: 單純貝氏分類器：特徵可為類別型或服從常態分布，並可做拉普拉斯平滑。
about: 未列入`continuous`的欄位都是類別型特徵，其值可為文字或數字。類別值只當作文字，不做運算，也不含抽取的名稱。次數為0或測試樣本出現新的值時，解答中會加以說明；若各類別的乘積全為0，則視為平手，事後機率為`null`。若連續型特徵在某類別中的變異數為0，則不予求解，除非`ask`用不到機率密度。沒有`query`時，答案為各項估計值。所有值的條件機率表`conditionals`只在此時或被問到時才計算，至多20,000項。

mistakes:
  priors-ignored: 把各類別的事前機率當成相等
  smoothed: 事前機率該平滑而未平滑，或不該平滑卻做了平滑
  divided-by-all: 次數除以樣本總數，而非該類別的樣本數
  smoothing-ignored: 未對次數做平滑
  denominator-not-smoothed: 只對分子做平滑，分母未變
  classes-for-values: 平滑分母時用了類別數，而非該特徵可能值的個數
  divisor: 變異數用了另一種除數（$N$或$N - 1$）
  sd-for-variance: 混淆了標準差與變異數
  evidence-omitted: 各乘積未除以它們的總和

fields:
  samples: 各樣本，每個樣本是一串值，如`[晴, 熱, 3]`；與`labels`併用。
  query: 一個或多個測試樣本，寫成值的清單，或以欄位名稱為鍵的對應。為`null`或省略的值視為未知，不產生因子。所有樣本與類別合計至多20,000個因子，其中機率密度至多2,000個。
  continuous: 在各類別中服從常態分布的特徵，以欄位名稱或特徵的序號（從1起算）指定；也可寫`all`。
  categories: '各欄位所有可能的值及其順序，如`{size: [S, M, L]}`。預設為樣本中出現的值，依首次出現排序。每個欄位至多100個值，每個值至多60個字元。'
  priors: 事前機率，寫成清單或以類別名稱為鍵的對應，用來取代各類別的相對次數；不做平滑。
  smoothing: 加到每個次數上的數；取1即為拉普拉斯平滑。
  smoothed: 事前機率也做平滑，或只平滑條件機率。
  divisor: 連續型特徵的離差平方和的除數，N為該類別的樣本數。

values:
  priors: 各類別的事前機率
  conditionals: 各類別型特徵每個值的條件機率
  means: 各連續型特徵在各類別中的平均數
  variances: 各連續型特徵在各類別中的變異數
  likelihoods: 測試樣本各個值在各類別中的概似值
  scores: 各類別的事前機率與概似值的乘積
  evidence: 證據因子
  posteriors: 各類別的事後機率

ask:
  likelihoods: 各特徵的值在各類別中的概似值
  scores: 各類別的事前機率與概似值的乘積
  evidence: 證據因子
  posteriors: 事後機率
  decisions: 分類結果

taking: '{{feature}} = {{value}}'
point: {several: '{{name}} = ({{values}})', single: '{{name}} = {{values}}'}

question:
  samples: 下表的{{count}}個樣本分屬{{classes}}。
  method: 請使用單純貝氏分類器。
  categories: 各特徵皆視為類別型。
  normal: 假設各特徵在每個類別中皆服從常態分布。
  mixed: 假設{{features}}在每個類別中服從常態分布，其餘特徵視為類別型。
  declared: '{{feature}}可能的值為{{values}}。'
  priors: 事前機率為{{priors}}。
  smoothing: 以{{smoothing}}對次數做平滑。
  query: {one: '測試樣本為{{points}}。', other: '測試樣本為{{points}}。'}
  unknown: 問號表示該值未知。

convention:
  unsmoothed: 次數不做平滑。
  values: 特徵可能的值以訓練樣本中出現者為準。
  other_values: 除另行列出者外，特徵可能的值以訓練樣本中出現者為準。
  all: 事前機率也做平滑。
  likelihoods: 事前機率不做平滑。
  N-1: 變異數的除數取$N_i - 1$，即該類別的樣本數減1。
  N: 變異數的除數取該類別的樣本數$N_i$。
  lowest: 平手時，取編號最小的類別。
  highest: 平手時，取編號最大的類別。

priors:
  given: {title: 事前機率, text: 事前機率已給定，與各類別的樣本數無關。}
  counted: {title: 事前機率, text: 事前機率取該類別樣本所占的比例$N_i/N$。}
  smoothed:
    title: 事前機率
    text: 共有$M$個類別，每個類別的樣本數$N_i$都加上$\lambda$，故事前機率為$(N_i + \lambda)/(N + M\lambda)$。
counting:
  plain: 若$\omega_i$的$N_i$個樣本中有$n$個取某值，則該值的條件機率為$n/N_i$。
  smoothed: 若$\omega_i$的$N_i$個樣本中有$n$個取某值，則該值的條件機率為$(n + \lambda)/(N_i + S_j\lambda)$，其中$S_j$是該特徵可能值的個數：{{sizes}}。
conditionals:
  title: 條件機率
  text: 在每個類別中計算各個值出現的次數。{{formula}}
normals:
  means:
    title: 平均數
    text: 平均數$\mu_{ij}$是第$j$個特徵在$\omega_i$的樣本上的平均。
  variances:
    title: 平均數與變異數
    text: 就$\omega_i$的樣本，求第$j$個特徵的平均數$\mu_{ij}$與變異數$\sigma_{ij}^2$。
  others: 其餘同理可得。
factors:
  title: 各特徵的概似值
  text: 逐一考慮{{point}}的各個值。
  unknown: 未知的值不產生因子，因為它所有可能值的機率總和為1。
  normal: 對連續型特徵，將其值代入以該類別的平均數與變異數為參數的常態密度。
  density: $$p(x_j \mid \omega_i) = \frac{\exp(-(x_j - \mu_{ij})^2/(2\sigma_{ij}^2))}{\sqrt{2\pi\sigma_{ij}^2}}$$
zero:
  plain: '{{classes}}中沒有{{value}}的樣本，這一個為0的次數就使整個乘積為0。'
  smoothed: '{{classes}}中沒有{{value}}的樣本，但經過平滑，這個為0的次數不會使乘積為0。'
  more: 這樣的值共有{{count}}個，此處只列出前幾個。
  remedy: 對次數做平滑即可避免這種情形。
unseen:
  plain: 訓練樣本中從未出現{{value}}，故它在每個類別中的次數都是0，各類別的乘積也都是0。
  smoothed: 訓練樣本中從未出現{{value}}，故它在每個類別中的機率完全來自平滑。
  new: 訓練樣本中從未出現{{value}}，故它在每個類別中的機率完全來自平滑。該值不計入$S_j$。
scores:
  title: 各類別的乘積
  text: 假設給定類別時各特徵互相獨立，故將每個類別的事前機率與各概似值相乘。
  derivation: 由貝氏定理，事後機率等於事前機率乘以整個樣本的概似值，再除以證據因子。由條件獨立，該概似值可寫成連乘積：$$P(\omega_i \mid \mathbf{x}) = \frac{P(\omega_i)\prod_j P(x_j \mid \omega_i)}{P(\mathbf{x})}$$分母對各類別都相同，故分子最大的類別事後機率最大，判為該類別則錯誤率最小。
evidence: {title: 證據因子, text: 它是各類別乘積的總和。}
posteriors: {title: 事後機率, text: 將每個乘積除以各乘積的總和，即證據因子。}
undefined: {title: 事後機率, text: 各類別的乘積全為0，其總和即證據因子也是0，不能當除數，故事後機率沒有定義。}
decision:
  title: 分類
  text: 判為乘積最大的類別。
  greatest: 最大者為{{value}}，故判為{{verdict}}。
  shared: 不只一個類別達到最大值{{value}}。
  all_zero: 此處各類別的乘積全為0，由次數無法區分各類別。
others: {title: 其餘樣本, text: 同理計算，每個乘積先寫事前機率，再依序寫各特徵的因子。}

table:
  value: 值
  feature: 特徵
  product: 乘積
  posterior: 事後機率
  likelihoods: 概似值
  scores: 各類別的乘積
  evidence: 證據因子
  posteriors: 事後機率

answer:
  undefined: 沒有定義
  priors: 事前機率：{{values}}。
  conditionals: 各個值在各類別中的條件機率如下：
  means: 平均數：{{values}}。
  variances: 變異數：{{values}}。
  likelihoods: 概似值：{{values}}。
  scores: 各類別的乘積：{{values}}。
  evidence: 證據因子：{{values}}。
  posteriors: 事後機率：{{values}}。

check:
  priors: 事前機率的總和為1。
  conditionals: 在第一個類別中，第一個類別型特徵各個值的機率總和為1。
  means: 各樣本對第一個平均數的離差總和為0。
  variances: 由原始資料的平方和可再次得到第一個變異數。
  scores: 對於{{point}}，重新計算次數，將各分子的乘積除以各分母的乘積，可再次得到{{name}}的乘積。
  density: 對於{{point}}，將各密度合併成一個指數函數，可再次得到{{name}}的乘積。
  posteriors: 事後機率的總和為1。
