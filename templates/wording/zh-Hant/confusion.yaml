title: 混淆矩陣
summary: 由給定的預測結果求混淆矩陣、錯誤率、精確率、召回率與F1分數。
about: 矩陣的橫列對應真實類別。預測寫成`null`表示未作決策，它不屬於任何一個直行，並算作錯誤。F1分數為2PR/(P + R)。形如0/0或由它算出的比率為null，學生可寫`無定義`。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  transposed: 以預測類別為橫列、真實類別為直行
  accuracy-for-error: 計算的是判對而非判錯的樣本
  precision-for-recall: 把精確率與召回率弄混
  arithmetic-mean: 對精確率與召回率取算術平均，而非調和平均

fields:
  labels: 各樣本的真實類別，至多5000個樣本、30個類別。
  predicted: 各樣本的預測類別，未作決策者寫`null`。

values:
  confusion: 混淆矩陣
  error: 錯誤率
  accuracy: 正確率
  precision: 各類別的精確率
  recall: 各類別的召回率
  f1: 各類別的F1分數

question:
  samples:
    one: 以1個樣本測試某分類器，類別為{{classes}}。
    other: 以{{count}}個樣本測試某分類器，類別為{{classes}}。
  undecided: 問號表示未作決策，算作錯誤。

entering:
  confusion: 元素$(i, j)$是$\omega_i$中被判為$\omega_j$的樣本數。

convention:
  rows: 混淆矩陣的橫列對應真實類別，直行對應預測類別。

matrix:
  title: 混淆矩陣
  text: 其元素$n_{ij}$是$\omega_i$的測試樣本中被判為$\omega_j$的個數。
  undecided: 未判為任何類別的樣本另計於矩陣右側。
  two_classes: 以$\omega_1$為陽性，則真陽性有{{tp}}個，偽陰性有{{fn}}個，偽陽性有{{fp}}個，真陰性有{{tn}}個。

rate:
  accuracy: 判對的比例即為正確率$A$。
  title: 錯誤率
  text: 在{{tested}}個測試樣本中，計入對角線的是判對的，其餘都是判錯的。

precision:
  title: 精確率
  text: 精確率$P_i$是被判為$\omega_i$的樣本中確實屬於該類別的比例，即對角元素除以所在直行的合計。
  undefined: 沒有樣本被判為{{classes}}，故其精確率為$0/0$，無定義。

recall:
  title: 召回率
  text: 召回率$R_i$是$\omega_i$的樣本中被判為該類別的比例，即對角元素除以所在橫列的合計。
  undefined: 沒有樣本屬於{{classes}}，故其召回率為$0/0$，無定義。

f1:
  title: F1分數
  text: 各類別的F1分數是其精確率與召回率的調和平均。
  derivation: 即$1/F_1(\omega_i)$是$1/P_i$與$1/R_i$的平均，因此只有兩者都高時它才高。以$2P_iR_i$為分母通分後取倒數，即得下式。
  undefined: 沒有樣本被正確判為{{classes}}，公式中出現$0/0$，故其F1分數無定義。有些教科書與程式將它記為0。

table:
  truth: 真實類別
  predicted: 預測類別
  as: 判為{{name}}
  no_class: 未判定
  total: 合計

answer:
  undefined: 無定義
  of_class: '{{name}}為{{value}}'
  precision: 精確率：{{values}}。
  recall: 召回率：{{values}}。
  f1: F1分數：{{values}}。

check:
  total: 各橫列的和等於該類別的測試樣本數，各直行的和等於判為該類別的樣本數，全表的和為{{count}}。
  none: 逐一核對，{{tested}}個樣本中沒有判錯的。
  listed:
    one: 逐一核對，只有第{{samples}}個樣本判錯。
    other: 逐一核對，判錯的樣本編號為{{samples}}，共{{count}}個。
  counted: 逐一核對，共有{{count}}個樣本判錯。
  f1: F1分數也等於對角元素的兩倍，除以所在橫列與直行的合計之和。
