title: 混淆矩阵
summary: 由给定的预测结果求混淆矩阵、错误率、查准率、查全率和F1值。
about: 矩阵的行对应真实类别。预测写成`null`表示未作判别，它不属于任何一列，并计为错误。F1值为2PR/(P + R)。形如0/0或由它算出的比率为null，学生可写`无定义`。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  transposed: 以预测类别为行、真实类别为列
  accuracy-for-error: 统计的是判对而不是判错的样本
  precision-for-recall: 混淆了查准率与查全率
  arithmetic-mean: 对查准率和查全率取了算术平均而不是调和平均

fields:
  labels: 各样本的真实类别，至多5000个样本、30类。
  predicted: 各样本的预测类别，未作判别的写`null`。

values:
  confusion: 混淆矩阵
  error: 错误率
  accuracy: 正确率
  precision: 各类的查准率
  recall: 各类的查全率
  f1: 各类的F1值

question:
  samples:
    one: 用1个样本测试某分类器，类别为{{classes}}。
    other: 用{{count}}个样本测试某分类器，类别为{{classes}}。
  undecided: 问号表示未作判别，计为错误。

entering:
  confusion: 元素$(i, j)$是$\omega_i$类中被判为$\omega_j$的样本数。

convention:
  rows: 混淆矩阵的行对应真实类别，列对应预测类别。

matrix:
  title: 混淆矩阵
  text: 其元素$n_{ij}$是$\omega_i$类的测试样本中被判为$\omega_j$的个数。
  undecided: 未判为任何一类的样本另列在矩阵右侧。
  two_classes: 以$\omega_1$为正类，则真正例有{{tp}}个，假反例有{{fn}}个，假正例有{{fp}}个，真反例有{{tn}}个。

rate:
  accuracy: 判对的比例即正确率$A$。
  title: 错误率
  text: 在{{tested}}个测试样本中，计入对角线的是判对的，其余都是判错的。

precision:
  title: 查准率
  text: 查准率$P_i$是被判为$\omega_i$的样本中确属该类的比例，即对角元除以所在列的合计。
  undefined: 没有样本被判为{{classes}}，故其查准率为$0/0$，无定义。

recall:
  title: 查全率
  text: 查全率$R_i$是$\omega_i$类样本中被判为该类的比例，即对角元除以所在行的合计。
  undefined: 没有样本属于{{classes}}，故其查全率为$0/0$，无定义。

f1:
  title: F1值
  text: 各类的F1值是其查准率与查全率的调和平均。
  derivation: 即$1/F_1(\omega_i)$是$1/P_i$与$1/R_i$的平均，故只有两者都高时它才高。以$2P_iR_i$为分母通分后取倒数，即得下式。
  undefined: 没有样本被正确判为{{classes}}，公式中出现$0/0$，故其F1值无定义。有些教材和程序将其记为0。

table:
  truth: 真实类别
  predicted: 预测类别
  as: 判为{{name}}
  no_class: 未判别
  total: 合计

answer:
  undefined: 无定义
  of_class: '{{name}}类为{{value}}'
  precision: 查准率：{{values}}。
  recall: 查全率：{{values}}。
  f1: F1值：{{values}}。

check:
  total: 各行之和等于该类的测试样本数，各列之和等于判为该类的样本数，全表之和为{{count}}。
  none: 逐个核对，{{tested}}个样本中没有判错的。
  listed:
    one: 逐个核对，只有第{{samples}}个样本判错。
    other: 逐个核对，判错的样本编号为{{samples}}，共{{count}}个。
  counted: 逐个核对，共有{{count}}个样本判错。
  f1: F1值也等于对角元的两倍，除以所在行的合计与所在列的合计之和。
