# The causes and mends of errors: a sentence or phrase of the source, and its translation.
# {0} is copied as it is. {0*} holds a phrase that is translated here too. {0+} holds names joined by "and" or "or".
# Where the source builds a sentence from pieces, the key may be the whole sentence.

# exact
'this has no closed form in {0}, and a numerical solution needs numbers':
  '含{0}时没有解析解，而数值求解需要具体数值'
'Give these symbols values.': '请给这些符号赋值。'
'the densities cross more than the limit of {0} times': '密度曲线的交点超过{0}个的上限'
'Narrow their supports.': '请缩小它们的支撑集。'
'the answer depends on the sign of {0}, which the symbols leave open':
  '答案取决于{0}的正负，而现有的符号声明无法确定'
'Give numbers, or declare more: if b exceeds a, write b as a + d with d positive.':
  '请给出数值，或补充声明：若b大于a，可将b写成a + d，并声明d为positive。'
'with these symbols the eigenvalues have no closed form': '含这些符号时，特征值没有解析解'
'Put numbers for the symbols.': '请把符号换成数值。'
"'{0}' {1}": "'{0}'{1*}"
"has '{0}' where {1} should be": "中应为{1*}的地方出现了'{0}'"
"has '{0}' where '{1}' should be": "中应为'{1}'的地方出现了'{0}'"
'has nothing where {0} should be': '中缺少{0*}'
"has nothing where '{0}' should be": "中缺少'{0}'"
'Look for a missing bracket, comma or operator.': '请检查是否漏了括号、逗号或运算符。'
'its end': '结尾'
'does arithmetic on a list': '对列表做了运算'
'Write each entry out, with commas between them.': '请逐个写出各元素，用逗号隔开。'
'could be read as (a/b)c or as a/(bc)': '既可理解为(a/b)c，也可理解为a/(bc)'
'Add brackets: (1/2)x or 1/(2x).': '请加括号：(1/2)x或1/(2x)。'
'a comma or an operator': '逗号或运算符'
'is nested too deeply or too long: past the limit for a formula': '嵌套太深或太长，超出了公式的上限'
'Write it more simply.': '请写得简单一些。'
'has rows of different lengths': '的各行长度不同'
'Give every row the same number of entries.': '请使每行的元素个数相同。'
'does not show where its exponent ends': '的指数到哪里结束不明确'
'Add brackets, as in e^(-2x).': '请加括号，如e^(-2x)。'
'a number': '数'
'the integral of this density does not converge': '该密度的积分不收敛'
'Check its formula and support.': '请检查其表达式和支撑集。'
'a number here is too large: the limit is {0} digits, and a power of {1} in a formula':
  '这里有数过大：最多{0}位，公式中的幂最高{1}次'
'Rescale the problem.': '请缩放题目中的数据。'
"'{0}' is not a number": "'{0}'不是数"
'Write it with one decimal point at most, as in 1.25.': '最多写一个小数点，如1.25。'
'this is not a real number': '这不是实数'
'Look for the root of a negative number, or the logarithm of zero or a negative number.':
  '请检查是否对负数开方，或对零或负数取对数。'
'this divides by zero': '这里的除数为零'
'Mend the denominator.': '请修改分母。'
"'{0}' could be one number or two": "'{0}'可能是一个数，也可能是两个数"
'Write numbers with no thousands separator and a decimal point, and put a space after a comma in a list.':
  '小数请用小数点，不要加千位分隔符，列表中的逗号后请加空格。'
"'{0}' has no meaning in '{1}'": "'{1}'中的'{0}'无法识别"
'Write a number or a formula, such as 0.5, 1/3, sqrt(2) or 2x1 - x2^2.':
  '请写数或公式，如0.5、1/3、sqrt(2)或2x1 - x2^2。'
'there is no variable {0} here': '这里没有变量{0}'
'Use {0}.': '请使用{0}。'
"'{0}' is not a number, a known function or a declared symbol": "'{0}'不是数、已知函数或已声明的符号"
'Mend the spelling, or declare a parameter under symbols, as in symbols: {a: positive}.':
  '请改正拼写，或在symbols中声明参数，如symbols: {a: positive}。'

# spec
"the values '{0}' and '{1}' differ only in letter case, width, spaces or punctuation": "取值'{0}'与'{1}'只有大小写、全半角、空格或标点的差别"
"the labels '{0}' and '{1}' differ only in letter case, width, spaces or punctuation": "标签'{0}'与'{1}'只有大小写、全半角、空格或标点的差别"
'these lines could be rows, or one long list': '这几行可能各是一行数据，也可能是同一个长列表'
'End each row with a semicolon, as in [1 2; 3 4], or put commas between all the numbers of one list.': '请在每行末尾加分号，如[1 2; 3 4]；如果是同一个列表，请在各数之间都加逗号。'
'Put a comma between two numbers, or a space after the sign.': '请在两个数之间加逗号，或在加减号后加空格。'
"'{0}' could be a decimal or a product": "'{0}'可能是小数，也可能是乘积"
'Write it with a point, or with *.': '请用小数点或*来写。'
"'{0}' goes on over several lines": "'{0}'跨了好几行"
'Look for a quote that is not closed.': '请检查是否有引号没有闭合。'
"'{0}' could be one cell or two": "'{0}'可能是一项，也可能是两项"
'Use the same separator throughout.': '请统一使用同一种分隔符。'
"'{0}' could be one column or several": "'{0}'可能是一列，也可能是几列"
'Give each column a cell of its own, or remove the comma from this name.': '请把各列分别放在单独的单元格中，或删去这个名称中的逗号。'
'Remove any thousands separators, or put commas between the cells.': '请删去千位分隔符，或改用逗号分隔各项。'
"the round bracket in '{0}' stays open for too long": "'{0}'中的圆括号过久没有闭合"
'Close it, or put a long list in square brackets.': '请补上右括号；较长的列表请用方括号。'
'multiplied out, this power has more than the limit of {0} terms': '这个幂展开后超过{0}项的上限'
"'{0}' is too long: the limit is {1} tokens": "'{0}'太长：上限为{1}个记号"
'{0} has too many values': '{0}的取值太多'
'{0} has no values': '{0}没有取值'
'this value is missing': '缺少这个值'
'Fill it in, or delete the sample.': '请补上，或删除该样本。'
'this value is longer than the limit of {0} characters': '这个值超过{0}个字符的上限'
'Shorten it.': '请缩短。'
'this value holds a control character': '这个值含有控制字符'
'Type it again as plain text.': '请用纯文本重新输入。'
"'{0}' looks like a missing value": "'{0}'像是缺失值"
'Fill it in or delete the sample.': '请补上，或删除该样本。'
"If it is a value, list this column's values in categories.":
  '如果它确是一个取值，请在categories中列出该列的取值。'
"Spell them alike, or list this column's values in categories: once if they are one, or both.":
  '请统一写法，或在categories中列出该列的取值：是同一个值就列一次，否则都列出。'
"'{0}' is not among this column's values in categories": "'{0}'不在categories为该列列出的取值中"
"column '{0}' has another value in every row, so it may only name the rows":
  "'{0}'列每行的值都不同，可能只是各行的名称"
"column '{0}' has more than the limit of {1} different values": "'{0}'列的不同取值超过{1}个的上限"
'Otherwise say which are features: columns: [{0}].': '否则请指明哪些是特征：columns: [{0}]。'
'If it holds measurements, list it in continuous.': '如果是测量值，请把它列入continuous。'
"'{0}' is given for column {1}, but is a value of column {2}": "'{0}'写在第{1}列，却是第{2}列的取值"
'Give the values in the order of the columns.': '请按列的顺序给出各值。'
"If it is meant, list each column's values in categories.":
  '如果确是此意，请在categories中列出每列的取值。'
'the number of values here is {0}': '这里有{0}个值'
'the number of values here is {0}, where the first sample has {1}': '这里有{0}个值，而第一个样本有{1}个'
'Give one for each column, in brackets of their own: [[sunny, hot], [rain, mild]].':
  '请每列给一个值，每个样本单独加括号：[[sunny, hot], [rain, mild]]。'
'Name the columns in columns.': '请在columns中给出列名。'
"'{0}' is not a feature": "'{0}'不是特征"
'Or give its number, from 1 to {0}.': '也可以给出其序号，从1到{0}。'
'this column is given twice': '该列给了两次'
'Keep one of them.': '请只保留一个。'
'this column is continuous, so it has no list of values': '该列是连续特征，没有取值列表'
'Remove one of the two.': '请删去其中之一。'
'a value is repeated, or there are too few or many': '取值有重复，或者太少、太多'
'List from 1 to {0}.': '请列出1至{0}个。'
'there are more than the limit of {0} query points': '待分类点超过{0}个的上限'
'Give fewer.': '请减少数量。'
'a query point here has no known value': '这里有待分类点没有任何已知的值'
'Give at least one.': '请至少给出一个。'
'a column of the table': '表格中的列'
"two columns are called '{0}'": "有两列都叫'{0}'"
'Rename one.': '请给其中一个改名。'
"columns repeats a column, holds the label's or is empty": 'columns有重复的列、含有标签列，或者为空'
'List each feature once.': '每个特征请只列一次。'
'this column may only number the rows': '该列可能只是行号'
'Say which are features: columns: [{0}].': '请指明哪些是特征：columns: [{0}]。'
'this row looks like a summary, not a sample': '该行像是汇总，而不是样本'
'Delete it from the table.': '请把它从表格中删除。'
'this row repeats the header': '该行与表头重复'
'Mend the cell, or list just the features under columns.': '请修改该单元格，或在columns中只列出特征。'
"'{0}' is not {1}": "'{0}'不是{1*}"
"'{0}' is given twice": "'{0}'给了两次"
"'{0}' cannot name a symbol": "'{0}'不能用作符号名"
"Use letters and then digits, as in m, mu1 or λ, but not x, x1, e, pi or a function's name.":
  '请用字母，后面可接数字，如m、mu1或λ，但不能用x、x1、e、pi或函数名。'
'a sort of symbol': '符号的类型'
'the web page reads no files': '网页不读取文件'
'Type or paste what the file holds, or use the command.': '请输入或粘贴文件的内容，或改用命令行。'
'this cannot be infinite': '这里不能是无穷大'
'Give a finite number.': '请给出有限的数。'
'this should be one number or formula, not a list': '这里应为一个数或公式，而不是列表'
'Write decimals with a point and no thousands separator, as in 1000.5.':
  '小数请用小数点，不要加千位分隔符，如1000.5。'
"'{0}' is out of range": "'{0}'超出范围"
'Give a whole number from {0} to {1}.': '请给出{0}至{1}的整数。'
'this has {0} entries, not {1}': '这里有{0}个元素，应为{1}个'
'Give {0}: {1}.': '请给出{0}个：{1*}。'
'the rows of this matrix differ in length': '该矩阵各行的长度不同'
'Write it as [[1, 2], [3, 4]] or [1 2; 3 4].': '请写成[[1, 2], [3, 4]]或[1 2; 3 4]。'
'this should be one list of numbers, not a list of lists': '这里应为一个数值列表，而不是嵌套的列表'
'Remove a pair of brackets.': '请去掉一对括号。'
'this should be a list of numbers': '这里应为数值列表'
'Write it as [1, 2] or (1, 2).': '请写成[1, 2]或(1, 2)。'
'this has more than the limit of {0} entries': '这里的元素超过{0}个的上限'
'this must be 0 or more': '这里必须大于或等于0'
'this must be positive': '这里必须是正数'
'Mend the number.': '请修改这个数。'
'{0} is missing': '缺少{0}'
'Add it.': '请补上。'
'`solver new KIND` prints an example with {0}.': '`solver new KIND`可输出含{0}的示例。'
'a choice for {0}': '{0}的可选值'
'true or false': 'true或false'
'{0} cannot both be given': '{0+}不能同时给出'
'Keep one; in a part, null removes the other.': '请只保留一个；在小题中可用null去掉另一个。'
'none of {0} is given': '{0}都没有给出'
'Add one.': '请补上其中一个。'
'`solver new KIND` prints an example.': '`solver new KIND`可输出示例。'
'{0} has no use {1}': '{1*}，{0}不起作用'
'Remove it; in a part, set it to null.': '请删去；在小题中可将它设为null。'
'a field of {0}': '{0+}的字段'
'cannot read {0}: {1}': '无法读取{0}：{1}'
'cannot read {0}: No such file or directory': '无法读取{0}：文件不存在'
'cannot read {0}: Is a directory': '无法读取{0}：这是文件夹'
'cannot read {0}: Permission denied': '无法读取{0}：没有权限'
"Check the file's name and folder.": '请检查文件名和所在的文件夹。'
'{0} is larger than the limit of {1} bytes': '{0}超过{1}字节的上限'
'Give a smaller file.': '请换一个小一些的文件。'
"{0} is not text in the encoding '{1}'": "{0}不是'{1}'编码的文本"
'Save it as UTF-8 text.': '请保存为UTF-8文本。'
'a name here is repeated or empty': '这里有名称重复或为空'
'Give each a name of its own.': '请各取一个不同的名称。'
'there are {0} names for {1} classes': '有{1}个类，却有{0}个名称'
'Give one name for each class.': '请每类给一个名称。'
'this label is empty': '该标签为空'
"the label '{0}' looks like a missing value": "标签'{0}'像是缺失值"
'If it is a class, list the classes in names.': '如果它确是一个类，请在names中列出各类。'
'List the classes in names: once if they are one class, or both if they are two.':
  '请在names中列出各类：是同一类就列一次，是两类就都列出。'
"the label '{0}' is not in names": "标签'{0}'不在names中"
'List the labels in order, or give each a name: names: {{0}: first, {1}: last}.':
  '请按顺序列出各标签，或分别命名：names: {{0}: first, {1}: last}。'
"class '{0}' has no samples": "'{0}'类没有样本"
'Remove the name, or add its samples.': '请删去该名称，或添加它的样本。'
'this should be a single value, but it holds a list': '这里应为单个值，却是列表'
'this should be a single value, but it holds a mapping': '这里应为单个值，却是映射'
'this should be a single value, but it holds nothing': '这里应为单个值，却是空的'
"Write one value; put text in 'quotes'.": '请只写一个值；文字请放在英文单引号内。'
'this should be a mapping of names to values': '这里应为名称到值的映射'
'Write it as name: value, with a space after the colon.': '请写成“名称: 值”，冒号后加空格。'
'this is past the limit of nesting or of entries': '嵌套层数或元素个数超出上限'
'Give a smaller problem.': '请缩小题目的规模。'
'this number is past the limit of {0} digits': '这个数超过{0}位的上限'
'a value of type {0} cannot be read': '无法读取{0}类型的值'
'Use numbers, text, lists, arrays and mappings.': '请使用数、文本、列表、数组和映射。'
'without data': '没有data时'
'with {0}': '有{0}时'
'exactly {0}': '恰好{0}'
'from {0} to {1}': '{0}至{1}'
'the number of classes is {0}: {1}': '类别数为{0}：{1}'
'Give {0} classes.': '请给出{0*}个类。'
'there are no samples': '没有样本'
'it is not plain which class each entry of {0} is for': '无法确定{0}的各项分别属于哪一类'
'List the classes in that order, as in names: [{0}].': '请按该顺序列出各类，如names: [{0}]。'
'there are more than the limit of {0} samples': '样本超过{0}个的上限'
'there are more than the limit of {0} dimensions': '维数超过{0}的上限'
'there are {0} names for {1} coordinates': '有{1}个坐标，却有{0}个名称'
'Name each.': '请每个给一个名称。'
'this point has {0} coordinate, where the problem has {1}': '该点有{0}个坐标，而本题是{1}维的'
'Give every point the same number, in brackets of its own: [[0, 0], [1, 1]].':
  '请使各点的坐标个数相同，每个点单独加括号：[[0, 0], [1, 1]]。'
'there are {0} features': '有{0}个特征'
'Give from 1 to {0}.': '取值或个数应为1至{0}。'
'{0} has no real value at {1}': '{0}在{1}处没有实数值'
'Mend the feature or the point.': '请修改该特征或该点。'
'names differs from the names in {0}': 'names与{0}中的名称不一致'
'Remove names, and order or rename {0} itself.': '请删去names，直接在{0}中调整顺序或改名。'
'the name of a class': '类名'
'there are {0} entries for {1} classes': '有{1}个类，却有{0}项'
'Give one for each class.': '请每类给一个。'
'class {0} has no samples': '{0}类没有样本'
'Give it at least one.': '请至少给它一个。'
'there are {0} labels for {1} samples': '有{1}个样本，却有{0}个标签'
'Give one for each.': '请一一对应地给出。'
'{0} is not a CSV or xlsx file': '{0}不是CSV或xlsx文件'
'Save it as one of those.': '请保存为其中一种格式。'
"label is a column's name, not a number": 'label应为列名，而不是数'
'Give the table a row of column names, and use one.': '请给表格加一行列名，并使用其中之一。'
'Give the table a row of column names.': '请给表格加一行列名。'
"{0} has no column '{1}' beside other columns": "{0}中没有'{1}'列，或除它之外没有别的列"
'several sheets of {0} have this column': '{0}中有多个工作表含有该列'
'Add sheet: with one of {0}.': '请添加sheet:，取{0}之一。'
'{0} has no row of column names with numbers below it': '{0}中找不到下方是数值的列名行'
'Give it both, with the names first.': '请先写列名，再写数值。'
'several sheets of {0} have a table': '{0}中有多个工作表含有表格'
'the table has no rows below its header': '表头下方没有数据行'
'Add the samples.': '请添加样本。'
'{0} has more than the limit of {1} samples': '{0}中的样本超过{1}个的上限'
'this row has {0} cells, and the header has {1}': '该行有{0}个单元格，而表头有{1}个'
'Name every column, and put quotes around a cell that holds the separator.':
  '请给每列命名，含分隔符的单元格请加引号。'
'{0} is past the size limit once unpacked': '{0}解压后超出大小上限'
'Keep only the samples in it.': '请在其中只保留样本。'
'{0} is not a readable xlsx workbook': '{0}不是可读取的xlsx工作簿'
'Save it again, as xlsx or CSV.': '请重新保存为xlsx或CSV。'
"{0} has no sheet '{1}'": "{0}中没有工作表'{1}'"
"'{0}' has a decimal comma, but line {1} has '{2}'": "'{0}'用逗号作小数点，而第{1}行写的是'{2}'"
'Use one of them throughout.': '请统一使用一种写法。'
"the {0} in '{1}' could mark decimals or thousands": "'{1}'中的{0}可能是小数点，也可能是千位分隔符"
'Save the table with decimal points and no thousands separators.': '保存表格时请用小数点，不要加千位分隔符。'
"the cell in column '{0}' is empty": "'{0}'列的单元格为空"
'Fill it in, or delete the row.': '请补上，或删除该行。'
'If it holds a formula, save the file from a spreadsheet.': '如果其中是公式，请用电子表格软件保存该文件。'
"'{0}' is a date, not a number": "'{0}'是日期，不是数"
'Type the number as a decimal, or name the columns to use.': '请把这个数写成小数，或指明要用哪些列。'
"'{0}' could be a range, a date or a negative amount": "'{0}'可能是范围、日期或负数"
'Type one plain number.': '请只写一个普通的数。'
'Give the whole matrix, or one triangle of it by rows, as in [[0], [3, 0], [5, 4, 0]] or [[3], [5, 4]].':
  '请给出整个矩阵，或按行给出它的一个三角部分，如[[0], [3, 0], [5, 4, 0]]或[[3], [5, 4]]。'
'this is neither a square matrix nor a triangle': '这既不是方阵，也不是三角阵'
"all but one of the triangle's diagonal entries are 0": '三角阵的对角元素中只有一个不是0'
'Mend that entry, or give the whole matrix.': '请修改该元素，或给出整个矩阵。'
'the distance from sample {0} to itself is not 0': '样本{0}到自身的距离不是0'
'row {0}, column {1} has {2}, but row {3}, column {4} has {5}':
  '第{0}行第{1}列是{2}，而第{3}行第{4}列是{5}'
'A distance is the same both ways: mend one of them.': '距离是对称的，请修改其中一个。'
'the distance between samples {0} and {1} is negative': '样本{0}与{1}之间的距离为负'
'Use single quotes, as in text: ''Find $\theta$.'', in which a backslash stays as typed.':
  '请用单引号，如text: ''求$\theta$。''，其中的反斜杠会原样保留。'
'this holds a control character': '这里含有控制字符'
'Save the file as plain text.': '请把文件保存为纯文本。'
"Close every bracket and quote, and put a value that holds {, [ or a colon in 'single quotes'.":
  '请补全所有括号和引号；含有{、[或冒号的值请放在英文单引号内。'
'Check the indentation.': '请检查缩进。'
"Put a value in 'single quotes' if it holds ': ', or goes on as [1, 2]^T does.":
  "如果值含有': '，或像[1, 2]^T那样在括号后还有内容，请放在英文单引号内。"
'this is not valid YAML: {0}': '这不是有效的YAML：{0}'
"this is not valid YAML: did not find expected '{0}' or '{1}'": "这不是有效的YAML：缺少'{0}'或'{1}'"
'this is not valid YAML: did not find expected key': '这不是有效的YAML：这里应为名称'
'this is not valid YAML: did not find expected node content': '这不是有效的YAML：缺少值'
"this is not valid YAML: did not find expected '-' indicator": "这不是有效的YAML：列表项前缺少'-'"
'this is not valid YAML: did not find expected <document start>': '这不是有效的YAML：文档结束后还有内容'
'this is not valid YAML: did not find expected alphabetic or numeric character':
  '这不是有效的YAML：&或*之后应为字母或数字'
'this is not valid YAML: did not find expected comment or line break': '这不是有效的YAML：这里应为注释或换行'
'this is not valid YAML: did not find expected whitespace or line break': '这不是有效的YAML：这里应为空格或换行'
'this is not valid YAML: did not find expected hexdecimal number': '这不是有效的YAML：转义序列中缺少十六进制数'
"this is not valid YAML: could not find expected ':'": '这不是有效的YAML：缺少冒号'
'this is not valid YAML: mapping values are not allowed in this context': '这不是有效的YAML：这里不能出现冒号'
'this is not valid YAML: mapping keys are not allowed in this context': '这不是有效的YAML：这里不能出现名称'
'this is not valid YAML: block sequence entries are not allowed in this context':
  '这不是有效的YAML：这里不能出现列表项'
'this is not valid YAML: found character that cannot start any token': '这不是有效的YAML：有字符不能用在开头'
'this is not valid YAML: found unexpected end of stream': '这不是有效的YAML：文件意外结束'
'this is not valid YAML: found unexpected document indicator': '这不是有效的YAML：出现了多余的文档分隔符'
"this is not valid YAML: found unexpected ':'": '这不是有效的YAML：出现了多余的冒号'
'this is not valid YAML: found unknown escape character': '这不是有效的YAML：有无法识别的转义字符'
'this is not valid YAML: found undefined tag handle': '这不是有效的YAML：!之后的标记没有定义'
'this is not valid YAML: could not find expected directive name': '这不是有效的YAML：%之后缺少指令名'
'this is not valid YAML: found unknown directive name': '这不是有效的YAML：%之后的指令无法识别'
'this is not valid YAML: found an indentation indicator equal to 0': '这不是有效的YAML：多行文本的缩进量不能为0'
'this is not valid YAML: found a tab character that violates indentation': '这不是有效的YAML：缩进中含有制表符'
'this is not valid YAML: found a tab character where an indentation space is expected':
  '这不是有效的YAML：缩进应用空格，却用了制表符'
'a second document starts here': '这里开始了第二个文档'
'List several problems under problems: instead.': '多道题请列在problems:之下。'
'the file is empty': '文件是空的'
'Start from an example: solver new perceptron': '请从示例开始：solver new perceptron'
'the alias *{0} is not defined above, or refers to itself': '别名*{0}在上文没有定义，或引用了自身'
"Define it first with &, or put the value in 'single quotes'.": '请先用&定义，或把值放在英文单引号内。'
'this is past the limit of {0} nested levels or {1} entries': '超出了嵌套{0}层或{1}个元素的上限'
'a value cannot start with !': '值不能以!开头'
"Put it in 'single quotes'.": '请把它放在英文单引号内。'
'inside double quotes, YAML takes a backslash for an escape': '在双引号内，YAML把反斜杠当作转义符'
'the # starts a comment and cuts this text short': '#表示注释开始，截断了这段文字'
"Put the text in 'single quotes'.": '请把文字放在英文单引号内。'
'a name is expected here': '这里应为名称'
"Put text that starts with { or [ in 'single quotes'.": '以{或[开头的文字请放在英文单引号内。'
"'{0}' is given twice, first on line {1}": "'{0}'给了两次，第一次在第{1}行"

# kinds
'two samples at one point': '有两个样本重合'
'a query point at a sample or at another query': '待分类点与样本或另一待分类点重合'

# kinds/bayes
'with posteriors': '有posteriors时'
'the posteriors add up to {0}, not 1': '后验概率之和为{0}，不是1'
'Mend them; write a third as 1/3.': '请修改；三分之一请写成1/3。'
'the evidence p(x) is 0: no class can give this observation, so there are no posteriors':
  '全概率p(x)为0：任何一类都不会产生该观测，因此没有后验概率'
'Give some class both a positive prior and a positive likelihood.': '请使某一类的先验概率和似然都为正。'
'Or want no decision, as with ask: [posteriors, risks].':
  '也可以不求决策，如ask: [posteriors, risks]。'
'one for each class': '每类一个'
'the number of {0} is {1}': '{0}有{1}个'
'List from 2 to {0}, one for each class.': '请列出2至{0}个，每类一个。'
'{0} cannot be negative': '{0}不能为负'
'agreement of the two verdicts': '两种判决是否一致'
'use of a further decision': '是否用到额外的决策'
'pattern of equal probabilities': '概率相等的情况'
'pattern of equal likelihoods': '似然相等的情况'
'pattern of equal losses': '损失相等的情况'
'a tie': '出现并列'
'a posterior of 0': '有后验概率为0'
'a likelihood above 1': '有似然大于1'
'a wrong decision that costs less than the right one': '错误决策的损失小于正确决策'
'a decision that is never the best': '有决策从不是最优的'
'the mode lies outside the support': '众数在支撑集之外'
'Give low ≤ mode ≤ high.': '请使low ≤ mode ≤ high。'
'a family of densities': '可用的分布族'
'a field of a density in pieces': '分段密度的字段'
'there are more than the limit of {0} pieces': '分段数超过{0}的上限'
'a field of a {0} density': '{0}密度的字段'
'high must exceed low': 'high必须大于low'
'Mend the two ends.': '请修改两个端点。'
'books differ on whether N(m, s) gives the variance or the standard deviation':
  'N(m, s)中的s是方差还是标准差，各教材不一致'
'Name the parameters: {family: normal, mean: 0, variance: 1} or {family: uniform, low: 0, high: 1}.':
  '请写明参数名：{family: normal, mean: 0, variance: 1}或{family: uniform, low: 0, high: 1}。'
'a field of a density': '密度的字段'
'in a piece, which is a pdf with its support': '每一段只含pdf及其support'
'a support is two numbers in ascending order': 'support应为从小到大的两个数'
'Write it as [0, 1] or [0, inf].': '请写成[0, 1]或[0, inf]。'
'the pieces of this density overlap': '该密度的各段有重叠'
'Give each piece a support of its own.': '请给每段一个互不重叠的support。'
'the integral of this density is infinite': '该密度的积分为无穷大'
'Give its support, as in {pdf: 2x, support: [0, 1]}.':
  '请给出其支撑集，如{pdf: 2x, support: [0, 1]}。'
'Divide it by that, or check its support.': '请除以该值，或检查其支撑集。'
'a density must integrate to 1, and this one integrates to {0}': '密度的积分必须为1，而该密度的积分为{0}'
'is negative': '为负'
'has no real value': '没有实数值'
'this density {0} at x = {1}': '该密度在x = {1}处{0*}'
'this density is negative on part of its support': '该密度在部分支撑集上为负'
'List {0}, one for each class.': '请列出{0}个，每类一个。'
'from 2 to {0}': '2至{0}'
'the number of densities is {0}': '有{0}个密度'
'number of thresholds': '阈值的个数'
'decisions that are ever made': '会被采用的决策'
'thresholds at the end of a support': '位于支撑集端点的阈值'
'pattern of equal parameters': '参数相等的情况'
'a likelihood ratio of 1 to exceed': '似然比阈值为1'
'an error below 0.5%': '错误率低于0.5%'
'an error above 75%': '错误率高于75%'
'the priors add up to {0}, not 1': '先验概率之和为{0}，不是1'
'a prior cannot be negative': '先验概率不能为负'
'a {0} × {1} loss does not fit {2} classes with loss_rows: {3}':
  'loss_rows: {3}时，{0} × {1}的损失矩阵与{2}个类不符'
'Give a row for each class, and a column for each class and then each further decision.':
  '每个真实类别占一行；每个决策占一列，先排各类，再排其他决策。'
'Give a column for each class, and a row for each class and then each further decision.':
  '每个真实类别占一列；每个决策占一行，先排各类，再排其他决策。'
'{0} lists the classes in another order, so it is not plain which order loss has':
  '{0}中各类的顺序不同，无法确定loss用的是哪种顺序'
'List them as {0} throughout.': '请统一按{0}的顺序列出。'
'books differ on what a row of the loss matrix stands for, and here the answer depends on it':
  '损失矩阵的一行代表什么，各教材不一致，而本题的答案与此有关'
"Add loss_rows: truth if assigning a sample of class {0} to class {1} costs {2},\n  or loss_rows: decision if assigning a sample of class {3} to class {4} costs {5}.":
  '若把{0}类样本判为{1}类的损失为{2}，请添加loss_rows: truth；若把{3}类样本判为{4}类的损失为{5}，请添加loss_rows: decision。'
'actions does not name the {0} decisions, each once': 'actions没有不重不漏地列出{0}个决策'
'Name them all in order, or just those after the classes.': '请按顺序全部列出，或只列出排在各类之后的决策。'
'actions lists the classes in another order': 'actions中各类的顺序不同'
'List the classes first, in their order, and lay the loss out so.': '请先按原顺序列出各类，损失矩阵也照此排列。'
'the minimax rule here has two decisions': '这里的最小最大决策只有两个决策'
'Give a 2 × 2 loss matrix.': '请给出2 × 2的损失矩阵。'
'an error on class {0} must cost more than the right decision, or there is nothing to weigh':
  '错判{0}类的损失必须大于正确决策的损失，否则无需权衡'
'without continuous columns': '没有连续特征时'
'this takes more than the limit of {0} factors or {1} densities': '计算量超过{0}个因子或{1}个密度的上限'
'Give fewer query points.': '请减少待分类点。'
'the table of every value in every class has more than the limit of {0} entries':
  '各类各取值的概率表超过{0}项的上限'
'Give a query, which needs only its own values.': '请给出query，这样只需计算它的取值。'
"class '{0}' has one sample, so N - 1 is 0 and it has no variance":
  "'{0}'类只有一个样本，N - 1为0，没有方差"
'Add samples to it, or take no column as continuous.': '请给该类添加样本，或不把任何列当作连续特征。'
"column {0} is the same in every sample of class '{1}', so its variance there is 0 and it has no normal density: the formula would divide by 0":
  "'{1}'类所有样本的{0}列都相同，方差为0，因此没有正态密度：公式中会除以0"
'Take the column out of continuous, so that its values are counted, or add samples that differ in it.':
  '请把该列移出continuous，改为按取值计数，或添加该列取值不同的样本。'
'number of classes with a count of 0': '有计数为0的类的个数'
'a query point at a sample': '待分类点与样本重合'
'a repeated query point': '待分类点有重复'
'a variance of 0': '有方差为0'
'one of the two classes': '两类之一'
'alpha is a probability of error, and must lie between 0 and 1, at least 1e-15 from each':
  'alpha是错误概率，必须在0与1之间，且与两端至少相差1e-15'
'Write five per cent as 0.05 or 5%.': '百分之五请写成0.05或5%。'
'alpha must lie between 0 and 1': 'alpha必须在0与1之间'
'density {0} has no finite value at {1}': '第{0}个密度在{1}处没有有限值'
'Choose another point.': '请另选一点。'
'pieces to compare': '需比较的分段'
'pattern of equal priors': '先验概率相等的情况'
'a stretch where decisions tie': '有一段区间上各决策并列'
'a prior of 0': '有先验概率为0'
'a tie at a query point': '待分类点处出现并列'
'a density of 0 at a query point': '待分类点处有密度为0'
'a query point at the end of a support': '待分类点位于支撑集的端点'
'way to the thresholds': '求阈值的方法'
'the form of the rule depends on the value of {0}': '决策规则的形式取决于{0}的值'
'the errors are below {0}, which is too small to solve for numerically': '错误率低于{0}，太小，无法数值求解'
'Move the densities closer together.': '请让各密度靠近一些。'
'the likelihood ratio is constant where the densities have no closed form to split them by':
  '似然比在某段上为常数，而密度在该段没有可用于划分的解析式'
'Choose other densities there.': '请在该段改用其他密度。'

# kinds/clustering
'with distances': '有distances时'
"{0} linkage rests on the clusters' means, and so needs the Euclidean distance":
  '{0}类间距离基于各类的均值，因此要求欧氏距离'
'Remove metric, or use single, complete, average or weighted linkage.':
  '请删去metric，或将linkage改为single、complete、average或weighted。'
'the number of samples is {0}': '样本数为{0}'
'Give from 2 to {0}.': '请给出2至{0}个。'
'roots, symbols and the like are taken for at most {0} samples': '含根式、符号等时，最多只能有{0}个样本'
'Give decimals or fractions.': '请用小数或分数。'
'with cluster_count': '有cluster_count时'
'merges of two single samples': '两个单独样本的合并'
'number of clusters': '聚类数'
'presence of an inversion': '是否出现逆转'
'tied merges': '合并时出现并列'
'a tie that may change the answer': '有可能改变答案的并列'
'a cluster of one sample': '有聚类只含一个样本'
'a merge at the threshold': '合并距离恰等于阈值'
'a round needs more than the limit of {0} distances': '一轮要算的距离超过{0}个的上限'
'Give fewer samples or centres.': '请减少样本或聚类中心。'
'k is {0}, but there are only {1} samples': 'k为{0}，但只有{1}个样本'
'Lower k, or add samples.': '请减小k，或添加样本。'
'start is missing': '缺少start'
'Give the centres, or give k to start from the first k samples.':
  '请给出聚类中心，或给出k，以前k个样本为初始中心。'
'there are no centres': '没有聚类中心'
'there are more than the limit of {0} centres': '聚类中心超过{0}个的上限'
'k is {0}, but the number of centres is {1}': 'k为{0}，但有{1}个聚类中心'
'Give each centre by its coordinates.': '请给出每个聚类中心的坐标。'
'rounds': '迭代轮次'
'end to the run': '迭代结束的方式'
'number of rounds': '轮数'
'two starting centres at one point': '两个初始中心重合'
'a sample with two nearest centres': '有样本与两个中心同样近'
'an empty cluster': '有聚类为空'
'there would be more than the limit of {0} centres': '聚类中心将超过{0}个的上限'
'Raise theta.': '请增大theta。'
'this needs more than the limit of {0} distances': '要算的距离超过{0}个的上限'
'Raise theta, or give fewer samples.': '请增大theta，或减少样本。'
'number of centres': '聚类中心的个数'
'two furthest samples': '最远的样本有两个'
'a distance equal to the threshold': '有距离恰等于阈值'

# kinds/estimation
'this needs more than the limit of {0} pairs of a sample and a query': '样本与待估计点的配对超过{0}对的上限'
'Give fewer points.': '请减少点数。'
'with a family': '有family时'
'the working needs the letter {0} for itself': '解题过程本身要用字母{0}'
'Choose another letter.': '请换一个字母。'
'{0} names another value here': '{0}在这里已是另一个量的名称'
'Choose another name.': '请换一个名称。'
"'{0}' is too large to work out": "'{0}'太大，无法计算"
"the sum of '{0}' is not one that this estimator is made of": "该估计量不含对'{0}'的求和"
'Check the summand, and put it in brackets, as in sum(x_i^2).': '请检查求和项，并加上括号，如sum(x_i^2)。'
'Give the values that {0} may take, as in range: [0, 1].': '请给出{0}的取值范围，如range: [0, 1]。'
'the likelihood is greatest where this is no density: {0}': '似然最大处它不是密度：{0*}'
'no value of {0} puts all the samples inside the support': '{0}取任何值都不能使全部样本落在支撑集内'
'Mend the samples or the support.': '请修改样本或支撑集。'
'no formula was found that gives the maximum of this likelihood whatever the samples and symbols are':
  '找不到对任意样本和符号都能给出该似然最大值的公式'
'Give samples, and numbers in place of any symbols; the maximum is then searched for.':
  '请给出样本，并把符号换成数值，即可用数值方法搜索最大值。'
'this is not a density: {0}': '这不是密度：{0*}'
'Check the formula and its support.': '请检查表达式及其支撑集。'
'If only some values of {0} are meant, give them as range: [0, 1].':
  '如果{0}只取部分值，请给出范围，如range: [0, 1]。'
'for {0} = {1}': '{0} = {1}时'
'{0} it has no real value': '{0*}它没有实数值'
'{0} its support is empty': '{0*}它的支撑集为空'
'{0} it is negative or not real on part of its support': '{0*}它在部分支撑集上为负或不是实数'
'{0} it integrates to {1}, not 1': '{0*}它的积分为{1}，不是1'
'except with the normal family': '不是正态分布时'
'without samples': '没有样本时'
'with samples': '有样本时'
'the samples have {0} coordinates, and only the normal family has more than one':
  '样本有{0}个坐标，而只有正态分布可以是多维的'
'Give a list of numbers, or name one column under columns.': '请给出数值列表，或在columns中指定一列。'
'without samples the limit is {0} dimensions': '没有样本时，维数最多为{0}'
'Give samples, or fewer.': '请给出样本，或降低维数。'
'with {0}, which has only the one parameter': '{0}只有一个参数'
'every parameter is known, so there is nothing to estimate': '所有参数都已知，没有可估计的量'
'Remove one.': '请删去一个。'
'one for each coordinate': '每个坐标一个'
'this is not a {0} × {1} matrix': '这不是{0} × {1}的矩阵'
'Give a row and a column for each coordinate.': '每个坐标应对应一行和一列。'
'a covariance matrix is symmetric, and this is not': '协方差矩阵应是对称的，而该矩阵不对称'
'Mend the entries off the diagonal.': '请修改非对角元素。'
'a normal density needs a positive definite covariance matrix': '正态密度要求协方差矩阵正定'
'Mend its entries.': '请修改其元素。'
'a prior needs one of the families normal, bernoulli, poisson and exponential':
  '使用先验分布时，family须为normal、bernoulli、poisson或exponential'
'Remove it for the maximum-likelihood estimate.': '删去它即可求最大似然估计。'
'a field of a prior': '先验分布的字段'
'a family of priors': '可用的先验分布族'
'the conjugate prior for {0} samples is {1}': '{0}样本的共轭先验是{1}'
'Write {family: {0}, {1}: 2, {2}: 1}.': '请写成{family: {0}, {1}: 2, {2}: 1}。'
'a field of a {0} prior': '{0}先验分布的字段'
'a normal prior is for the mean, with the {0} known': '正态先验用于估计均值，要求{0}已知'
'Give it under known.': '请在known中给出。'
'only one parameter of a pdf can be estimated': 'pdf中只能估计一个参数'
'Declare any others under symbols.': '其他参数请在symbols中声明。'
'{0} is known, so there is nothing to estimate': '{0}已知，没有可估计的量'
'Remove it here.': '请在这里删去它。'
'the density does not depend on {0}': '该密度与{0}无关'
'Name the letter that is in it.': '请指定密度中出现的字母。'
'an end of the support must be linear in {0}': '支撑集的端点必须是{0}的线性函数'
'Use that end as the parameter.': '请以该端点为参数。'
'this is not a range of values that {0} can take': '这不是{0}可取的范围'
'Write it as [0, inf].': '请写成[0, inf]。'
'a {0} is two numbers in ascending order': '{0}应为从小到大的两个数'
'lies above the support, which ends at {0}': '大于支撑集的上端{0}'
'lies below the support, which ends at {0}': '小于支撑集的下端{0}'
'is not a whole number, as every value of this distribution is': '不是整数，而该分布只取整数值'
'there are more than the limit of {0} samples for this pdf': '样本超过该pdf的上限{0}个'
'is where the density is 0 or infinite, so the likelihood has no logarithm': '处的密度为0或无穷大，似然无法取对数'
"sample {0}, '{1}', {2}": "第{0}个样本'{1}'{2*}"
'Mend it, or leave it out.': '请修改或删去它。'
'the likelihood has no maximum: it keeps rising as {0} goes to {1}, where there is no density':
  '似然没有最大值：{0}趋于{1}时它一直增大，而该处没有密度'
'the likelihood has no maximum: it keeps rising as {0} goes to infinity, where there is no density':
  '似然没有最大值：{0}趋于∞时它一直增大，而该处没有密度'
'the likelihood has no maximum: it keeps rising as {0} goes to -infinity, where there is no density':
  '似然没有最大值：{0}趋于-∞时它一直增大，而该处没有密度'
'Change the samples.': '请修改样本。'
'way to the maximum': '求最大值的方法'
'place of the mode': '众数的位置'
'two equally likely values': '有两个值的似然相同'
'samples with no spread': '样本全都相同'
'an estimate of 0': '估计值为0'
'a prior at the sample mean': '先验均值等于样本均值'
'pieces': '分段'
"several samples on a ball's edge": '有多个样本在球面上'
'a ball with no volume': '球的体积为0'
'without classes or labels': '没有classes或labels时'
'windows that reach a query point': '覆盖待估计点的窗'
'thresholds': '阈值'
"a sample on a window's edge": '有样本在窗的边缘上'
'a query point far from every sample': '待估计点远离所有样本'
'a tied decision': '决策出现并列'

# kinds/evaluation
'there are {0} labels': '有{0}个标签'
'there are {0} predictions for {1} labels': '有{1}个标签，却有{0}个预测'
'Give one for each, with null where no decision was made.': '请一一对应地给出，未作决策的写null。'
"the number of classes is {0}: '{1}'": "类别数为{0}：'{1}'"
'Give from 2 to {0} classes.': '请给出2至{0}个类。'
"no prediction is one of the labels, such as '{0}'": "没有一个预测与标签（如'{0}'）相同"
'Spell the classes alike in labels and predicted.': '请在labels和predicted中使用相同的类名。'
'wrong predictions': '错误预测'
'set of classes': '类别的集合'
'number of undefined rates': '无定义的比率的个数'
'number of samples with no decision': '未作决策的样本数'
'no error': '没有错分'
'a rate of 0': '有比率为0'
'with method: {0}': 'method: {0}时'
'this pairs tested and training samples more than the limit of {0} times':
  '测试样本与训练样本的配对超过{0}次的上限'
'Give fewer samples, or test only some with method: holdout.':
  '请减少样本，或用method: holdout只测试一部分。'
"Add it, since each test needs the sample's true class.": '请补上，因为每次测试都需要样本的真实类别。'
'the classifier has no kind': '分类器缺少kind'
'Name one, as in classifier: {kind: knn, k: 3}.':
  '请指定一种，如classifier: {kind: knn, k: 3}。'
'a kind of problem': '可用的题型'
"'{0}' does not learn to classify from samples": "'{0}'不是从样本中学习的分类器"
'Use one of: {0}.': '请使用以下之一：{0}。'
'a field of the classifier {0}': '分类器{0}的字段'
'here, since the samples themselves are tested': '这里测试的是样本本身'
'{0} belongs to the problem, not to its classifier': '{0}属于题目，而不属于分类器'
'Give it beside classifier.': '请把它与classifier并列写出。'
'every sample is tested, so none is left to train': '所有样本都用于测试，没有样本可用于训练'
'List fewer, or use resubstitution.': '请少列一些，或使用resubstitution。'
'errors': '错分样本'
'presence of errors': '是否有错分'
'convergence': '是否收敛'
'a sample with no decision': '有样本未作决策'
'equal distances among the nearest': '近邻中有距离相等'
'far more or fewer steps in the folds': '各折的步数多得多或少得多'
'there is no sample {0}': '没有样本{0}'
'Give sample numbers from 1 to {0}.': '请给出1至{0}的样本编号。'
'sample {0} is listed twice': '样本{0}列了两次'
'List each sample once.': '每个样本请只列一次。'
'{0}, class {1} has no training samples, and {2} cannot be trained without them':
  '{0*}，{1}类没有训练样本，因而无法训练{2}'
'Add samples to that class, or split the samples so that some of them always train.':
  '请给该类添加样本，或重新划分，使它总有样本用于训练。'
'with sample {0} held out for testing': '留出样本{0}作测试时'
'with samples {0} held out for testing': '留出样本{0}作测试时'
'with sample {0} held out for testing, {1}': '留出样本{0}作测试时，{1*}'
'with samples {0} held out for testing, {1}': '留出样本{0}作测试时，{1*}'

# kinds/extraction
'with covariance': '有covariance时'
'covariance matrix': '协方差矩阵'
'samples times components is more than the limit of {0}': '样本数与主成分数之积超过{0}的上限'
'Keep fewer components.': '请少保留一些主成分。'
'there is one sample, so N - 1 is zero': '只有一个样本，N - 1为零'
'Add samples.': '请添加样本。'
'the covariance matrix is zero: nothing varies, so no direction is a principal one':
  '协方差矩阵为零：数据没有变化，因此没有主方向'
'Give samples that differ.': '请给出不全相同的样本。'
'coordinate {0} is the same in every sample, so it cannot be divided by its standard deviation':
  '所有样本的第{0}个坐标都相同，无法除以其标准差'
'Drop that coordinate, or do not standardize.': '请去掉该坐标，或不作标准化。'
'sort of eigenvalues': '特征值的类型'
'number of zeros in the covariance': '协方差矩阵中0的个数'
'a less round mean': '均值不够整齐'
'rank of Sw': 'Sw的秩'
'a 0 in Sw': 'Sw中有0'
'a 0 in Sb': 'Sb中有0'
'less round means': '各均值不够整齐'

# kinds/functions
'no pair of classes left': '没有剩余的类别对'
'this is a list, not a count': '这是列表，不是个数'
'Give the points themselves as samples.': '各点本身请写在samples中。'
'this is not a count': '这不是个数'
'Give a whole number, or one positive symbol.': '请给出整数，或一个正的符号。'
'{0} samples with {1} weights are past the limit of an exact count': '{0}个样本、{1}个权值超出了精确计数的上限'
'Give fewer, or give points and dimension for points in general position.':
  '请减少数量；若各点处于一般位置，也可给出points和dimension。'
'dependences': '线性相关的情况'
'way of counting': '计数的方法'
'no dichotomy that is not separable': '所有二分法都线性可分'
'there are no functions': '没有函数'
'several functions need a rule': '有多个函数时需要指定规则'
'Add rule: max, one-vs-rest or pairwise.': '请添加rule: max、one-vs-rest或pairwise。'
'these are for more than the limit of {0} classes': '这些函数对应的类别超过{0}个的上限'
'there are {0} functions, but {1} classes have {2} and {3} have {4}':
  '有{0}个函数，而{1}类需要{2}个，{3}类需要{4}个'
'Give one for each pair of classes: d12, d13, ..., d23, ...':
  '请每两类给一个：d12, d13, ..., d23, ...'
'd12, d13, d23 and so on (d1,10 past 9 classes)': 'd12、d13、d23等（超过9类时写作d1,10）'
'd1 to d{0}': 'd1至d{0}'
"'{0}' does not suit this rule with {1} classes": "有{1}个类时，'{0}'不适用于该规则"
'Name them {0}.': '请命名为{0*}。'
"'{0}' is for the same classes as another function": "'{0}'与另一个函数对应相同的类"
'number of boundaries': '判别界面的个数'
'number of empty regions': '空区域的个数'
'sort of verdict': '判决的类型'
'parallel boundaries': '有判别界面平行'
'a value of 0': '有函数值为0'
'a query point twice': '待分类点有重复'
'with features': '有features时'
'without a function': '没有函数时'
'there is no function': '没有函数'
'Give one, or else a dimension and a degree.': '请给出函数，或给出dimension和degree。'
'where the coordinates cannot be listed': '无法列出各坐标时'
'a feature is repeated': '有特征重复'
'List each once.': '每个请只列一次。'
'this is not a polynomial, so monomials cannot be its features': '这不是多项式，不能以单项式为特征'
'Add features: [{0}].': '请添加features: [{0}]。'
'there are more than the limit of {0} monomials to list': '要列出的单项式超过{0}个的上限'
'List just those that are needed, under features.': '请在features中只列出需要的。'
'the function is not a weighted sum of these features': '该函数不是这些特征的线性组合'
'Add {0} to them.': '请把{0}加入其中。'
'Mend them, or remove features to use all monomials.': '请修改特征，或删去features以使用全部单项式。'
'feature {0} follows from those before it, so the weights are not unique':
  '第{0}个特征可由前面的特征表示，因此权值不唯一'
'Remove it.': '请删去它。'
'a query point on the boundary': '待分类点在判别界面上'
'no boundary near the origin': '原点附近没有判别界面'
'these weights are not all for {0} coordinates': '这些权值不都对应{0}个坐标'
'Give w an entry for each coordinate, and W a row and a column.': '每个坐标应对应w的一个元素，以及W的一行和一列。'
'The constant goes in w0.': '常数项请写在w0中。'
'multiplied out, this has more than the limit of {0} terms': '展开后超过{0}项的上限'
'Give a shorter one.': '请给出短一些的。'
'this has no real value at query point {0}': '它在第{0}个待分类点处没有实数值'
'Mend the formula or the point.': '请修改公式或该点。'
"a field of a function's weights": '函数权值的字段'
'these weights have no w': '这些权值中没有w'
'Write them as {w: [2, 4], w0: -6}.': '请写成{w: [2, 4], w0: -6}。'
'this matrix is not square': '该矩阵不是方阵'
'Give it a row and a column for each coordinate.': '每个坐标应对应它的一行和一列。'
'this is a list, which could hold its constant first or last': '这是列表，无法确定常数项在最前还是最后'
'Write a formula, such as 2x1 + 4x2 - 6, or weights, such as {w: [2, 4], w0: -6}.':
  '请写公式，如2x1 + 4x2 - 6，或写权值，如{w: [2, 4], w0: -6}。'
'this is an equation, which does not say which side is positive': '这是方程，看不出哪一侧为正'
'Give just the function.': '请只给出函数。'
'this point has {0} coordinates, where the problem has {1}': '该点有{0}个坐标，而本题是{1}维的'
'Mend it, or add dimension: {0} if the other coordinates have no weight.':
  '请修改；若其他坐标的权值为0，可添加dimension: {0}。'
'this function is not linear, so it is not 0 on a hyperplane': '该函数不是线性的，其零点不构成超平面'
'Give one such as 2x1 + 4x2 - 6, or use kind: generalized-discriminant.':
  '请给出2x1 + 4x2 - 6这样的函数，或使用kind: generalized-discriminant。'
'the weight vector is 0, so there is no hyperplane': '权向量为0，因此没有超平面'
'Give some coordinate a weight.': '请使某个坐标的权值不为0。'
'number of points on the plane': '超平面上的点数'
'a query point at the origin': '待分类点在原点'
'this candidate has {0} entries, not {1}': '该待检验的权向量有{0}个元素，应为{1}个'
'candidates times samples is more than the limit of {0}': '待检验的权向量数与样本数之积超过{0}的上限'
'samples in the proof': '证明中用到的样本'
'answer to whether the classes are separable': '是否线性可分'
'number of edges': '解区的棱数'
'number of candidates that are solutions': '待检验的权向量中解的个数'
'a candidate with a score of 0': '有待检验的权向量判别值为0'
'two equal candidates': '有两个待检验的权向量相同'
'a candidate of zeros': '有待检验的权向量为零向量'

# kinds/gaussian
'class {0} has a prior of 0, which has no logarithm: such a class is never chosen':
  '{0}类的先验概率为0，无法取对数：这样的类永远不会被选中'
'Leave the class out, or give it a positive prior.': '请去掉该类，或给它正的先验概率。'
'rule of decision': '决策规则'
'number of different priors': '不同先验概率的个数'
'number of different losses': '不同损失的个数'
'priors and losses that cancel': '先验概率与损失相互抵消'
'samples that are not given their own class': '未被判入本类的样本'
'case of the covariances': '协方差矩阵所属的情形'
'zeros in the covariances': '协方差矩阵中的0'
'shape of the boundaries': '判别界面的形状'
'separation of the samples': '样本的可分情况'
'two equal means': '有两个均值相等'
'a 0 in w': 'w中有0'
'a sample on the boundary': '有样本在判别界面上'
'a query point at a mean': '待分类点与均值重合'
'with means': '有means时'
'the covariance': '协方差矩阵'
'the covariance of class {0}': '{0}类的协方差矩阵'
'{0} is singular (its determinant is 0), so it is not positive definite and has no inverse: {1}':
  '{0*}是奇异的（行列式为0），因此不正定，也不可逆：{1*}'
'one coordinate is a linear function of the others': '有一个坐标是其他坐标的线性函数'
'{0} does not vary': '{0}没有变化'
'Drop a coordinate that is constant or follows from the others.': '请去掉恒定的或可由其他坐标表示的坐标。'
'Drop a coordinate that is constant or follows from the others, or share one covariance with pooled: true.':
  '请去掉恒定的或可由其他坐标表示的坐标，或用pooled: true共用一个协方差矩阵。'
'Add samples, or share one covariance with pooled: true.':
  '请添加样本，或用pooled: true共用一个协方差矩阵。'
'it rests on {0} of the {1} samples that are needed at least': '至少需要{1}个样本，而只有{0}个'
'{0} does not vary within any class': '{0}在每一类中都没有变化'
'{0} does not vary within the class': '{0}在该类中没有变化'
'one coordinate is a linear function of the others within the class': '在该类中，有一个坐标是其他坐标的线性函数'

# kinds
'the number of means is {0}': '有{0}个均值向量'
'Give {0}, one for each class.': '请给出{0*}个，每类一个。'
'Give a row and a column for each coordinate of a mean, and each mean in brackets of its own.':
  '均值向量的每个坐标应对应一行和一列，每个均值向量请单独加括号。'
'a {0} is symmetric, and this is not': '{0*}应是对称的，而该矩阵不对称'
'a {0} is positive semi-definite, and this is not: {1}': '{0*}应是半正定的，而该矩阵不是：{1*}'
'it gives {0} a negative variance': '它使{0}的方差为负'
'it gives {0} and {1} a correlation outside -1 to 1': '它使{0}与{1}的相关系数超出-1至1'
'it has a negative eigenvalue, so the variance along that eigenvector would be negative':
  '它有负特征值，沿相应特征向量的方差将为负'

# kinds/neighbours
'this is always less than 2': '它总是小于2'
'Declare its symbol as positive.': '请把其中的符号声明为positive。'
'an error rate cannot be negative': '错误率不能为负'
'Give a probability, such as 0.1.': '请给出一个概率，如0.1。'
'with {0} classes the Bayes error is at most {1}, which guessing achieves':
  '有{0}个类时，贝叶斯错误率至多为{1}，随机猜测即可达到'
'Give a smaller probability, such as 0.1 or 10%.': '请给出小一些的概率，如0.1或10%。'
'bounds that meet': '上下界相等'
'without repeat': '没有repeat时'
'k is {0}, but a sample is tested against only {1}': 'k为{0}，但每个样本只与{1}个样本比较'
'every training sample is in the reference set': '所有训练样本都在参考集中'
'no training sample is in the reference set': '参考集中没有训练样本'
'Choose a reference set that has some of the training samples, but not all.':
  '参考集应包含部分训练样本，但不能是全部。'
'every sample is in the reference set, so none is left to test': '所有样本都在参考集中，没有样本可供测试'
'List only some, or remove reference to test each sample against all the rest.':
  '请只列出一部分，或删去reference，用其余全部样本测试每个样本。'
'pieces of boundary': '判别界面的分段'
'closeness of the vote': '票数的接近程度'
'a tied vote': '票数并列'
'no boundary': '没有判别界面'
'there are more than the limit of {0} samples that can be tested against each other':
  '相互比较的样本超过{0}个的上限'
'with roots, logarithms or symbols in them, the limit is {0} samples': '含根式、对数或符号时，最多只能有{0}个样本'
'Give fewer, or give their coordinates as decimals.': '请减少样本，或把坐标写成小数。'
'kept samples': '保留的样本'
'number of passes': '轮数'
'a tie that decides a test': '有测试由并列决定结果'
'equal distances from a query point': '到待分类点的距离有相等'
'nothing to remove': '没有可删去的样本'
'nothing to keep': '没有可保留的样本'
'a class with no kept sample': '有一类没有保留任何样本'

# kinds
'class {0} has one sample, so N - 1 is zero': '第{0}类只有一个样本，N - 1为零'
'Add samples, or use another divisor.': '请添加样本，或改用其他divisor。'
'one for each coordinate, and the bias first': '每个坐标一个，再加最前面的偏置'
'one for each coordinate, and the bias last': '每个坐标一个，再加最后面的偏置'

# kinds/training
"a weighted mean needs the classes' sizes": '加权平均需要各类的样本数'
'Use midpoint, or give the samples.': '请使用midpoint，或给出样本。'
'scatter matrix': '离散度矩阵'
'the samples have no scatter along direction {0}, so J divides by zero':
  '样本沿第{0}个方向的离散度为0，J的分母为零'
'Choose another direction.': '请另选一个方向。'
'the two class means are equal, so J is 0 in every direction and none separates the classes':
  '两类的均值相等，J在任何方向上都为0，没有方向能把两类分开'
'Change the samples, or map them first, as with features: [x1 x2, x1, x2].':
  '请修改样本，或先作映射，如features: [x1 x2, x1, x2]。'
'Sw is singular, so it has no inverse: within their classes the samples do not span every dimension':
  'Sw是奇异的，不可逆：各类内部的样本没有张成整个空间'
'Add samples, or drop a coordinate that is constant or follows from the others.':
  '请添加样本，或去掉恒定的或可由其他坐标表示的坐标。'
'samples on the wrong side': '落在错误一侧的样本'
'zeros in Sw': 'Sw中的0'
'no direction': '没有投影方向'
'a class with no scatter': '有一类的离散度为0'
'two equally good directions': '有两个方向同样好'
'way of ending': '结束的方式'
'need to raise the margins': '是否需要增大余量'
'iterations': '迭代'
'there are {0} margins for {1} samples': '有{1}个样本，却有{0}个余量'
'Give one for each sample, in their order, or one number for all.':
  '请按样本顺序每个样本给一个，或只给一个数供所有样本使用。'
'every margin must be positive, since the samples of class 2 are negated':
  '第2类的样本已取反，因此每个余量都必须为正'
'rank of Y': 'Y的秩'
'a weight of 0': '有权值为0'
'with punish: winner, a tie must go to one class': 'punish: winner时，并列必须判给某一类'
'Use lowest or highest.': '请使用lowest或highest。'
'this is {0} × {1}, not {2} × {3}': '这里是{0} × {1}，应为{2} × {3}'
'Give a row for each class, with {0} entries: {1}.': '请每类给一行，每行{0}个元素：{1*}。'
'corrections': '修正'
'passes': '迭代轮次'
'two classes with no boundary between them': '有两类之间没有判别界面'
'no correction': '没有任何修正'
'a query point on a boundary': '待分类点在判别界面上'
'the dual form starts from zero': '对偶形式从零开始'
'Remove start, or use mode: sequential.': '请删去start，或使用mode: sequential。'
"the dual form's limit is {0} samples": '对偶形式最多只能有{0}个样本'
'Use mode: sequential.': '请使用mode: sequential。'
'a score equal to the margin': '有判别值恰等于余量'
'the points are too far apart: alpha times the square of their extent exceeds {0}':
  '各点相距太远：alpha与其跨度的平方之积超过{0}'
'Give a smaller alpha, or rescale the points.': '请减小alpha，或缩放各点。'
'with hermite': '使用hermite时'
'List the terms, each with an order for every coordinate, as in {0}.':
  '请列出各项，每项对每个坐标给一个阶数，如{0}。'
'this should be a list of terms': '这里应为各项的列表'
'there are more than the limit of {0} terms': '项数超过{0}的上限'
'the number of orders in term {0} is {1}, not {2}': '第{0}项有{1}个阶数，应为{2}个'
'an order in term {0} is out of range': '第{0}项有阶数超出范围'
'Give whole numbers from 0 to {0}.': '请给出0至{0}的整数。'
'term {0} repeats term {1}': '第{0}项与第{1}项重复'
'a cumulative potential of 0 at a sample': '有样本处的积累势函数为0'
'a cumulative potential under a millionth': '积累势函数小于百万分之一'
'finding the exact support vectors of these samples would take too long': '精确求出这些样本的支持向量耗时太长'
'Give fewer samples or coordinates, or write roots and other functions as short decimals.':
  '请减少样本或坐标，或把根式等函数写成较短的小数。'
'trials': '试算'
'number of multipliers that are not 0': '非零乘子的个数'
'a support vector whose multiplier is 0': '有支持向量的乘子为0'
'multipliers that are not unique': '乘子不唯一'
'after so many steps the formulas in these symbols are too long to work with':
  '经过这么多步，含这些符号的公式已长得无法处理'
'Take fewer steps, or put numbers for the symbols.': '请减少步数，或把符号换成数值。'
'{0} steps are more than the limit of {1} for {2} weights': '有{2}个权值时最多{1}步，而这里有{0}步'
'Give steps: {0}, or fewer.': '请设为steps: {0}或更少。'
'a step that overshoots': '有一步修正过头'
'a step with no correction': '有一步没有修正'

# kinds
'a written question has no text': '问答题没有题干'
'Add the question as text:.': '请用text:写出题干。'

# sheets
'{{{0}}} is not a field of this problem': '{{{0}}}不是本题的字段'
'{{{0}}} differs from part to part': '{{{0}}}在各小题中不同'
"Insert it in each part's own text.": '请在各小题自己的text中插入。'
'{{{0}}} has nothing to insert': '{{{0}}}没有可插入的内容'
'Give the field {0}, or remove it from the text.': '请给出字段{0}，或把它从文字中删去。'
'Name a letter that the sheet uses, or one of {0}.': '请指定解答中用到的字母，或{0}之一。'
"'{0}' is not a letter": "'{0}'不是字母"
"'{0}' is not one letter": "'{0}'不是单个字母"
'Give a Latin or Greek one, such as a or eta.': '请给出一个拉丁字母或希腊字母，如a或eta。'
'{0} is renamed twice': '{0}被改名两次'
"{0} is one of this problem's own variables or symbols": '{0}是本题自己的变量或符号'
'{0} would stand for two things in a work file': '{0}在作答文件中会表示两个量'
'Choose another letter, or rename both.': '请换一个字母，或把两个都改名。'
'{0} is not a PNG or JPEG image, or is damaged': '{0}不是PNG或JPEG图片，或已损坏'
'Save it again as one of those.': '请重新保存为其中一种格式。'
'a problem is a mapping that starts with its kind': '题目应是以kind开头的映射'
'a field of a sheet': '习题集的字段'
'there are {0} problems': '有{0}道题'
'two problems have the number {0}': '有两道题的题号都是{0}'
'Give each a number of its own.': '请给每个不同的编号。'
'a sheet cannot hold another sheet': '习题集中不能再含习题集'
'the problem has no kind': '题目缺少kind'
'List its problems here instead.': '请把其中的题目直接列在这里。'
'Add kind: with one of {0}.': '请添加kind:，取以下之一：{0}。'
'there are {0} parts': '有{0}个小题'
'a field of a {0} part': '{0}小题的字段'
'the parts of a problem share one draw': '一道题的各小题共用同一次抽取'
'Move {0} up to the problem.': '请把{0}移到题目一级。'
'two parts have the same number': '有两个小题的编号相同'
'marks is {0}, but its shares add up to {1}': 'marks为{0}，而各项分值之和为{1}'
'Mend one, or remove marks.': '请修改其中之一，或删去marks。'
'a value of {0}': '{0}可求的量'
'ask is empty': 'ask为空'
'Name a value, or remove ask.': '请指定要求的量，或删去ask。'
'It depends on another field: see `solver kinds {0}`.':
  '它取决于其他字段，请参见`solver kinds {0}`。'
'This problem has {0}.': '本题有{0}。'
'this problem has no value {0}': '本题没有{0}这个量'
'this takes longer than the limit of {0} seconds': '耗时超过{0}秒的上限'
'Make it smaller, or put numbers for its symbols.': '请缩小规模，或把符号换成数值。'
'a value here is too large to work with': '这里有值太大，无法处理'

# document
'{0} would stand for two things, which the sheet otherwise calls {1} and {2}':
  '{0}会同时表示解答中原记作{1}和{2}的两个量'
'Mend the TeX between the dollar signs.': '请修改两个$之间的TeX。'
"the maths '{0}' {1}": "公式'{0}'{1*}"
'has a command with no plain argument in braces': '中有命令缺少花括号内的简单参数'
'is nested too deeply': '嵌套太深'
"has '{0}' out of place": "中的'{0}'位置不对"
'ends before a bracket is closed': '在括号闭合之前就结束了'
'uses \{0}, which is not one of the maths commands that a sheet may hold': '使用了\{0}，解答中不支持该数学命令'
'Write it another way, or outside the dollar signs.': '请换一种写法，或写在$之外。'
'has \left or \right without a bracket': '中的\left或\right后面没有括号'
"begins '{0}'": "使用了'{0}'环境"
'does not end its {0}': '中的{0}没有结束'
"there is no wording in '{0}'": "不支持语言'{0}'"

# variants
'Write one such as 0 < thresholds[1] < m, count(updates) >= 3, integer(w), converged or decisions[1] = 2.':
  '请写成0 < thresholds[1] < m、count(updates) >= 3、integer(w)、converged或decisions[1] = 2这样的条件。'
'brackets cannot group conditions': '不能用括号组合条件'
'List the conditions that must all hold.': '请列出必须同时满足的各个条件。'
"'{0}' is not a condition": "'{0}'不是条件"
"'{0}' is not a drawn name, a value or a class": "'{0}'不是抽取的名称、可求的量或类别"
"'{0}' is neither true nor false": "'{0}'既不为真也不为假"
'{0} has several entries': '{0}有多个元素'
'Name one of them, such as {0}[1].': '请指明其中一个，如{0}[1]。'
'no one part has all the values in this condition': '没有哪个小题含有该条件中的全部量'
'Split it in two.': '请把它拆成两个。'
'positions are counted from 1, not from 0': '位置从1开始计，而不是从0开始'
'Add 1 to each position.': '请把每个位置加1。'
"'{0}' takes a class or a truth value for a number": "'{0}'把类别或真假值当成了数"
'Compare it with = or !=.': '请用=或!=比较。'
'problem {0} has no variant': '第{0}题没有可用的版本'
'problem {0} has {1} variant': '第{0}题有{1}个版本'
'problem {0} has {1} variants': '第{0}题有{1}个版本'
'problem {0} has {1} variant that could be found': '第{0}题只找到{1}个版本'
'problem {0} has {1} variants that could be found': '第{0}题只找到{1}个版本'
'{0}: of {1} draws, {2} {3}': '{0*}：抽取{1}次，其中{2}次{3*}'
'Give draw more values, or add vary: true.': '请给draw更多取值，或添加vary: true。'
'papers {0} and {1} would be equal': '第{0}份与第{1}份试卷会相同'
'{0}, since no problem varies': '{0*}，因为没有题目会变化'
'Add vary: true or draw to one.': '请给某道题添加vary: true或draw。'
'{0}, since {1}': '{0*}，因为{1*}'
'Ask for at most {0} variants.': '最多只能生成{0}个版本。'
'{0} is already a symbol or a value of this problem': '{0}已是本题的符号或量'
'{0} has {1} values': '{0}有{1}个取值'
'{0} is not drawn yet': '{0}尚未抽取'
'Draw a name before those that use it.': '请先抽取一个名称，再抽取用到它的名称。'
'a drawn value is one finite number': '抽取的值应是一个有限的数'
'Give each number its own name.': '请给每个数单独命名。'
'a drawn value is one number': '抽取的值应是一个数'
'List numbers and ranges, as in [2, 3, 5..8].': '请列出数和范围，如[2, 3, 5..8]。'
"'{0}' could be a range or a difference": "'{0}'可能是范围，也可能是差"
'Write a range with two dots: 1..6.': '范围请用两个点表示：1..6。'
"'{0}' is not a range": "'{0}'不是范围"
'Write one between numbers: 1..6, or 0.2..2 step 0.2.':
  '范围的两端应是数：1..6或0.2..2 step 0.2。'
'a range of fractions needs its step': '分数的范围需要给出步长'
'Write it as 1/2..3 step 1/2.': '请写成1/2..3 step 1/2。'
'this range is empty': '该范围为空'
'Put the lower end first, and give a positive step.': '请先写较小的一端，并使步长为正。'
'this range has {0} values': '该范围有{0}个取值'
'Give at most {0}.': '最多只能有{0}个。'
'far more steps than the example': '步数比例题多得多'
"another number of {0} than the example's {1}": '{0*}的数目与例题的{1}不同'
'another {0} than the example': '“{0*}”与例题不同'
'{0}, unlike the example': '{0*}，而例题并非如此'
'another form of {0} than the example': '{0}的形式与例题不同'
'longer numbers in {0} than the example': '{0}中的数比例题的长'
'shorter numbers in {0} than the example': '{0}中的数比例题的短'
'a right answer in spite of the mistake {0}, unlike the example': '犯了错误{0}仍得到正确答案，而例题并非如此'
"had the example's own numbers": '与例题的数据相同'
'Give it numbers to vary, or remove vary.': '请给出可变化的数，或删去vary。'
'Start from another example, or say what may change with draw.': '请换一道例题，或用draw指明哪些量可以变化。'
'A variant is like its example, so that should meet require too.':
  '各版本与例题相似，因此例题本身也应满足require。'
'had {0}': '不合要求，因为{0*}'
'were refused, since {0}': '无法求解，因为{0*}'
"failed the condition '{0}'": "不满足条件'{0}'"
'Loosen it, or give draw more values.': '请放宽条件，或给draw更多取值。'
'true, false or a field that can vary': 'true、false或可变化的字段'
"this has '{0}', which is in {1} and so differs from paper to paper":
  "这里的'{0}'出自{1}，在各份试卷中并不相同"
'Write {{{0}}} in a text in place of the numbers, or list only other fields under vary.':
  '请在文字中用{{{0}}}代替这些数，或在vary中只列出其他字段。'
'{0} is drawn, but the question does not depend on it': '抽取了{0}，但题目与它无关'
'Put {0} in place of a number in a field, or {{{1}}} in the text of a written question.':
  '请用{0}代替某个字段中的数，或在问答题的题干中写{{{1}}}。'

# export
'no font of this format has {0}': '该格式的字体中都没有{0}'
'Write it another way, or in words.': '请换一种写法，或用文字表述。'
"TeX cannot name the file '{0}'": "TeX无法使用文件名'{0}'"
'Rename it, or save the sheet with -o.': '请改名，或用-o保存解答。'
'Install it with: pip install "worked-solver[word]" (in a checkout: pip install ".[word]")':
  '请这样安装：pip install "worked-solver[word]"（在源码目录中：pip install ".[word]"）'
'writing Word files needs the extra word': '生成Word文件需要可选依赖word'

# exam.py
'The formats are {0}, and only takes papers or keys.': '可用的格式有{0}；only只能取papers或keys。'
"cannot write '{0}' as '{1}'": "无法把'{0}'输出为'{1}'"
"cannot write 'an exam' as '{0}'": "无法把试卷输出为'{0}'"
'{0} holds questions and keys together': '{0}把题目和答案放在一起'
'{0} deals the variants to the students itself': '{0}会自行把各版本分给学生'
'Leave out --{0}.': '请去掉--{0}。'
'jobs is {0}': 'jobs为{0}'
'Give 1 or more.': '请给出1或更大的数。'
'{0} variants are out of range': '版本数{0}超出范围'
'Ask for from 1 to the limit of {0}.': '版本数应为1至{0}。'
'Leave out --variants for one each, or ask for more to have spare papers.':
  '去掉--variants即每人一份；也可多生成一些备用。'
'the roster has {0} students, and only {1} variants are asked for': '名单上有{0}名学生，却只要求{1}个版本'

# exams
'{0} is longer than the {1} characters that Canvas imports': '{0}超过Canvas可导入的{1}个字符'
'Give it fewer samples, or a text of your own.': '请减少它的样本，或自己写text。'

# output.py
'this would replace a file that it is made from': '这会覆盖生成它所用的文件'
"there is no {0} '{1}'": "{0}不能取'{1}'"
'digits is {0}': 'digits为{0}'

# errors.py
'Did you mean {0}?': '是不是想写{0}？'

# web
'this problem has no numbers to vary': '这道题没有可变化的数据'
'Choose another problem.': '请换一道题。'
"there is no format '{0}'": "没有'{0}'这种格式"
'these rows have a class and no coordinates': '这些行只有类别，没有坐标'
'Type a row as 1, 2, apple.': '每行请写成“1, 2, 苹果”的形式。'
"the column '{0}' may only number the rows": "'{0}'这一列可能只是序号"
'Leave it out, or rename it.': '请删去该列，或给它改名。'
"in row {0}, '{1}' could be one cell or two": "第{0}行的'{1}'可能是一项，也可能是两项"
"Put a comma between all cells, and no space beside a number in a class's name.": '请在各项之间都加逗号，类名中的数字旁不要留空格。'
'the other rows have {0} cells, and row {1} has {2}': '其余各行有{0}项，而第{1}行有{2}项'
'Give every sample the same number of coordinates.': '请给每个样本写同样多的坐标。'
'this was stopped after {0} seconds': '计算超过{0}秒，已停止'
'Make the problem smaller, or download its file and use the command.': '请缩小题目的规模，或下载题目文件后用命令行求解。'
'row {0} has no class': '第{0}行没有类别'
'the first row could be the header or a sample': '第一行可能是表头，也可能是样本'
'Choose which, below the table.': '请在表格下方选择。'
