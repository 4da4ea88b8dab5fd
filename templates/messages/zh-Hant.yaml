# The causes and mends of errors: a sentence or phrase of the source, and its translation.
# {0} is copied as it is. {0*} holds a phrase that is translated here too. {0+} holds names joined by "and" or "or".
# Where the source builds a sentence from pieces, the key may be the whole sentence.

# exact
'this has no closed form in {0}, and a numerical solution needs numbers':
  '含{0}時沒有封閉解，而數值解需要實際的數字'
'Give these symbols values.': '請指定這些符號的值。'
'the densities cross more than the limit of {0} times': '密度曲線的交點超過{0}個的上限'
'Narrow their supports.': '請縮小它們的支撐集。'
'the answer depends on the sign of {0}, which the symbols leave open':
  '答案取決於{0}的正負，但現有的符號宣告無法決定'
'Give numbers, or declare more: if b exceeds a, write b as a + d with d positive.':
  '請改用數字，或補充宣告：若b大於a，可將b寫成a + d，並宣告d為positive。'
'with these symbols the eigenvalues have no closed form': '含這些符號時，特徵值沒有封閉解'
'Put numbers for the symbols.': '請將符號換成數字。'
"'{0}' {1}": "'{0}'{1*}"
"has '{0}' where {1} should be": "中應為{1*}之處出現了'{0}'"
"has '{0}' where '{1}' should be": "中應為'{1}'之處出現了'{0}'"
'has nothing where {0} should be': '中少了{0*}'
"has nothing where '{0}' should be": "中少了'{0}'"
'Look for a missing bracket, comma or operator.': '請檢查是否漏了括號、逗號或運算符號。'
'its end': '結尾'
'does arithmetic on a list': '對清單做了運算'
'Write each entry out, with commas between them.': '請逐一寫出各元素，以逗號分隔。'
'could be read as (a/b)c or as a/(bc)': '可解讀為(a/b)c，也可解讀為a/(bc)'
'Add brackets: (1/2)x or 1/(2x).': '請加上括號：(1/2)x或1/(2x)。'
'a comma or an operator': '逗號或運算符號'
'is nested too deeply or too long: past the limit for a formula': '層次太深或太長，超過式子的上限'
'Write it more simply.': '請寫得簡單一些。'
'has rows of different lengths': '的各列長度不同'
'Give every row the same number of entries.': '請讓每一列的元素個數相同。'
'does not show where its exponent ends': '看不出指數到哪裡結束'
'Add brackets, as in e^(-2x).': '請加上括號，例如e^(-2x)。'
'a number': '數字'
'the integral of this density does not converge': '此密度的積分不收斂'
'Check its formula and support.': '請檢查其式子與支撐集。'
'a number here is too large: the limit is {0} digits, and a power of {1} in a formula':
  '此處有數字過大：最多{0}位數，式子中最高{1}次方'
'Rescale the problem.': '請調整題目數據的尺度。'
"'{0}' is not a number": "'{0}'不是數字"
'Write it with one decimal point at most, as in 1.25.': '小數點最多只能有一個，例如1.25。'
'this is not a real number': '這不是實數'
'Look for the root of a negative number, or the logarithm of zero or a negative number.':
  '請檢查是否對負數開根號，或對零或負數取對數。'
'this divides by zero': '此處除以零'
'Mend the denominator.': '請修正分母。'
"'{0}' could be one number or two": "'{0}'可能是一個數，也可能是兩個數"
'Write numbers with no thousands separator and a decimal point, and put a space after a comma in a list.':
  '小數請用小數點，不要加千分位符號，清單中的逗號後面請加空格。'
"'{0}' has no meaning in '{1}'": "無法辨識'{1}'中的'{0}'"
'Write a number or a formula, such as 0.5, 1/3, sqrt(2) or 2x1 - x2^2.':
  '請寫數字或式子，例如0.5、1/3、sqrt(2)或2x1 - x2^2。'
'there is no variable {0} here': '此處沒有變數{0}'
'Use {0}.': '請使用{0}。'
"'{0}' is not a number, a known function or a declared symbol": "'{0}'不是數字、已知的函數或已宣告的符號"
'Mend the spelling, or declare a parameter under symbols, as in symbols: {a: positive}.':
  '請修正拼字，或在symbols中宣告參數，例如symbols: {a: positive}。'

# spec
"the values '{0}' and '{1}' differ only in letter case, width, spaces or punctuation": "值'{0}'與'{1}'只差在大小寫、全半形、空格或標點"
"the labels '{0}' and '{1}' differ only in letter case, width, spaces or punctuation": "標籤'{0}'與'{1}'只差在大小寫、全半形、空格或標點"
'these lines could be rows, or one long list': '這幾行可能各是一筆資料，也可能是同一個長清單'
'End each row with a semicolon, as in [1 2; 3 4], or put commas between all the numbers of one list.': '請在每行結尾加分號，如[1 2; 3 4]；如果是同一個清單，請在各數之間都加逗號。'
'Put a comma between two numbers, or a space after the sign.': '請在兩個數之間加逗號，或在加減號後加空格。'
"'{0}' could be a decimal or a product": "'{0}'可能是小數，也可能是乘積"
'Write it with a point, or with *.': '請用小數點或*來寫。'
"'{0}' goes on over several lines": "'{0}'跨了好幾行"
'Look for a quote that is not closed.': '請檢查是否有引號沒有成對。'
"'{0}' could be one cell or two": "'{0}'可能是一項，也可能是兩項"
'Use the same separator throughout.': '請統一使用同一種分隔符號。'
"'{0}' could be one column or several": "'{0}'可能是一欄，也可能是好幾欄"
'Give each column a cell of its own, or remove the comma from this name.': '請把各欄分別放在單獨的儲存格中，或刪除這個名稱中的逗號。'
'Remove any thousands separators, or put commas between the cells.': '請刪除千分位符號，或改用逗號分隔各項。'
"the round bracket in '{0}' stays open for too long": "'{0}'中的圓括號過久沒有閉合"
'Close it, or put a long list in square brackets.': '請補上右括號；較長的清單請用方括號。'
'multiplied out, this power has more than the limit of {0} terms': '這個冪展開後超過{0}項的上限'
"'{0}' is too long: the limit is {1} tokens": "'{0}'太長：上限為{1}個記號"
'{0} has too many values': '{0}的值太多'
'{0} has no values': '{0}沒有任何值'
'this value is missing': '少了這個值'
'Fill it in, or delete the sample.': '請補上，或刪除該樣本。'
'this value is longer than the limit of {0} characters': '這個值超過{0}個字元的上限'
'Shorten it.': '請縮短。'
'this value holds a control character': '這個值含有控制字元'
'Type it again as plain text.': '請以純文字重新輸入。'
"'{0}' looks like a missing value": "'{0}'看起來是遺漏值"
'Fill it in or delete the sample.': '請補上，或刪除該樣本。'
"If it is a value, list this column's values in categories.":
  '若它確實是一個值，請在categories中列出此欄的值。'
"Spell them alike, or list this column's values in categories: once if they are one, or both.":
  '請統一寫法，或在categories中列出此欄的值：若是同一個值就列一次，否則兩個都列。'
"'{0}' is not among this column's values in categories": "'{0}'不在categories為此欄列出的值之中"
"column '{0}' has another value in every row, so it may only name the rows":
  "'{0}'欄每一列的值都不同，可能只是各列的名稱"
"column '{0}' has more than the limit of {1} different values": "'{0}'欄的相異值超過{1}個的上限"
'Otherwise say which are features: columns: [{0}].': '否則請指明哪些是特徵：columns: [{0}]。'
'If it holds measurements, list it in continuous.': '若是測量值，請將它列入continuous。'
"'{0}' is given for column {1}, but is a value of column {2}": "'{0}'寫在第{1}欄，卻是第{2}欄的值"
'Give the values in the order of the columns.': '請依欄位順序寫出各值。'
"If it is meant, list each column's values in categories.": '若確實如此，請在categories中列出每一欄的值。'
'the number of values here is {0}': '此處有{0}個值'
'the number of values here is {0}, where the first sample has {1}': '此處有{0}個值，但第一個樣本有{1}個'
'Give one for each column, in brackets of their own: [[sunny, hot], [rain, mild]].':
  '請每欄給一個值，每個樣本各用一對括號：[[sunny, hot], [rain, mild]]。'
'Name the columns in columns.': '請在columns中寫出欄位名稱。'
"'{0}' is not a feature": "'{0}'不是特徵"
'Or give its number, from 1 to {0}.': '也可以寫它的序號，從1到{0}。'
'this column is given twice': '此欄指定了兩次'
'Keep one of them.': '請只保留其中一個。'
'this column is continuous, so it has no list of values': '此欄是連續型特徵，沒有值的清單'
'Remove one of the two.': '請刪除兩者之一。'
'a value is repeated, or there are too few or many': '值有重複，或是太少、太多'
'List from 1 to {0}.': '請列出1到{0}個。'
'there are more than the limit of {0} query points': '測試點超過{0}個的上限'
'Give fewer.': '請減少數量。'
'a query point here has no known value': '此處有測試點沒有任何已知的值'
'Give at least one.': '請至少給一個。'
'a column of the table': '表格中的欄位'
"two columns are called '{0}'": "有兩欄都叫做'{0}'"
'Rename one.': '請將其中一個改名。'
"columns repeats a column, holds the label's or is empty": 'columns有重複的欄位、含有標籤欄，或是空的'
'List each feature once.': '每個特徵請只列一次。'
'this column may only number the rows': '此欄可能只是各列的編號'
'Say which are features: columns: [{0}].': '請指明哪些是特徵：columns: [{0}]。'
'this row looks like a summary, not a sample': '此列看起來是彙總，而不是樣本'
'Delete it from the table.': '請將它從表格中刪除。'
'this row repeats the header': '此列與標題列重複'
'Mend the cell, or list just the features under columns.': '請修正該儲存格，或在columns中只列出特徵。'
"'{0}' is not {1}": "'{0}'不是{1*}"
"'{0}' is given twice": "'{0}'出現了兩次"
"'{0}' cannot name a symbol": "'{0}'不能當作符號的名稱"
"Use letters and then digits, as in m, mu1 or λ, but not x, x1, e, pi or a function's name.":
  '請用字母，後面可接數字，例如m、mu1或λ，但不能用x、x1、e、pi或函數名稱。'
'a sort of symbol': '符號的種類'
'the web page reads no files': '網頁不會讀取檔案'
'Type or paste what the file holds, or use the command.': '請輸入或貼上檔案的內容，或改用命令列。'
'this cannot be infinite': '此處不能是無限大'
'Give a finite number.': '請給一個有限的數。'
'this should be one number or formula, not a list': '此處應為一個數字或式子，而不是清單'
'Write decimals with a point and no thousands separator, as in 1000.5.':
  '小數請用小數點，不要加千分位符號，例如1000.5。'
"'{0}' is out of range": "'{0}'超出範圍"
'Give a whole number from {0} to {1}.': '請給{0}到{1}的整數。'
'this has {0} entries, not {1}': '此處有{0}個元素，應為{1}個'
'Give {0}: {1}.': '請給{0}個：{1*}。'
'the rows of this matrix differ in length': '此矩陣各列的長度不同'
'Write it as [[1, 2], [3, 4]] or [1 2; 3 4].': '請寫成[[1, 2], [3, 4]]或[1 2; 3 4]。'
'this should be one list of numbers, not a list of lists': '此處應為一個數字清單，而不是多層清單'
'Remove a pair of brackets.': '請去掉一對括號。'
'this should be a list of numbers': '此處應為數字清單'
'Write it as [1, 2] or (1, 2).': '請寫成[1, 2]或(1, 2)。'
'this has more than the limit of {0} entries': '此處的元素超過{0}個的上限'
'this must be 0 or more': '此處必須大於或等於0'
'this must be positive': '此處必須是正數'
'Mend the number.': '請修正這個數字。'
'{0} is missing': '缺少{0}'
'Add it.': '請補上。'
'`solver new KIND` prints an example with {0}.': '`solver new KIND`會印出含{0}的範例。'
'a choice for {0}': '{0}的選項'
'true or false': 'true或false'
'{0} cannot both be given': '{0+}不能同時指定'
'Keep one; in a part, null removes the other.': '請只保留一個；在小題中可用null移除另一個。'
'none of {0} is given': '{0}都沒有指定'
'Add one.': '請補上其中一個。'
'`solver new KIND` prints an example.': '`solver new KIND`會印出範例。'
'{0} has no use {1}': '{1*}，{0}沒有作用'
'Remove it; in a part, set it to null.': '請刪除；在小題中可將它設為null。'
'a field of {0}': '{0+}的欄位'
'cannot read {0}: {1}': '無法讀取{0}：{1}'
'cannot read {0}: No such file or directory': '無法讀取{0}：檔案不存在'
'cannot read {0}: Is a directory': '無法讀取{0}：這是資料夾'
'cannot read {0}: Permission denied': '無法讀取{0}：沒有權限'
"Check the file's name and folder.": '請檢查檔名與所在的資料夾。'
'{0} is larger than the limit of {1} bytes': '{0}超過{1}位元組的上限'
'Give a smaller file.': '請改用較小的檔案。'
"{0} is not text in the encoding '{1}'": "{0}不是'{1}'編碼的文字"
'Save it as UTF-8 text.': '請存成UTF-8文字檔。'
'a name here is repeated or empty': '此處有名稱重複或空白'
'Give each a name of its own.': '請各取一個不同的名稱。'
'there are {0} names for {1} classes': '有{1}個類別，卻有{0}個名稱'
'Give one name for each class.': '請每個類別給一個名稱。'
'this label is empty': '此標籤是空的'
"the label '{0}' looks like a missing value": "標籤'{0}'看起來是遺漏值"
'If it is a class, list the classes in names.': '若它確實是類別，請在names中列出各類別。'
'List the classes in names: once if they are one class, or both if they are two.':
  '請在names中列出各類別：若是同一類就列一次，若是兩類就都列出。'
"the label '{0}' is not in names": "標籤'{0}'不在names之中"
'List the labels in order, or give each a name: names: {{0}: first, {1}: last}.':
  '請依序列出各標籤，或分別命名：names: {{0}: first, {1}: last}。'
"class '{0}' has no samples": "類別'{0}'沒有樣本"
'Remove the name, or add its samples.': '請刪除該名稱，或加入它的樣本。'
'this should be a single value, but it holds a list': '此處應為單一的值，卻是清單'
'this should be a single value, but it holds a mapping': '此處應為單一的值，卻是對應表'
'this should be a single value, but it holds nothing': '此處應為單一的值，卻是空的'
"Write one value; put text in 'quotes'.": '請只寫一個值；文字請放在半形單引號內。'
'this should be a mapping of names to values': '此處應為名稱與值的對應表'
'Write it as name: value, with a space after the colon.': '請寫成「名稱: 值」，冒號後面加空格。'
'this is past the limit of nesting or of entries': '層數或元素個數超過上限'
'Give a smaller problem.': '請縮小題目的規模。'
'this number is past the limit of {0} digits': '這個數字超過{0}位數的上限'
'a value of type {0} cannot be read': '無法讀取{0}型別的值'
'Use numbers, text, lists, arrays and mappings.': '請使用數字、文字、清單、陣列與對應表。'
'without data': '沒有data時'
'with {0}': '有{0}時'
'exactly {0}': '恰好{0}'
'from {0} to {1}': '{0}到{1}'
'the number of classes is {0}: {1}': '類別數為{0}：{1}'
'Give {0} classes.': '請給{0*}個類別。'
'there are no samples': '沒有樣本'
'it is not plain which class each entry of {0} is for': '無法確定{0}的各項分別屬於哪個類別'
'List the classes in that order, as in names: [{0}].': '請依該順序列出各類別，例如names: [{0}]。'
'there are more than the limit of {0} samples': '樣本超過{0}個的上限'
'there are more than the limit of {0} dimensions': '維度超過{0}的上限'
'there are {0} names for {1} coordinates': '有{1}個坐標，卻有{0}個名稱'
'Name each.': '請逐一命名。'
'this point has {0} coordinate, where the problem has {1}': '此點有{0}個坐標，但本題是{1}維'
'Give every point the same number, in brackets of its own: [[0, 0], [1, 1]].':
  '請讓各點的坐標個數相同，每個點各用一對括號：[[0, 0], [1, 1]]。'
'there are {0} features': '有{0}個特徵'
'Give from 1 to {0}.': '數值或個數應為1到{0}。'
'{0} has no real value at {1}': '{0}在{1}處沒有實數值'
'Mend the feature or the point.': '請修正該特徵或該點。'
'names differs from the names in {0}': 'names與{0}中的名稱不一致'
'Remove names, and order or rename {0} itself.': '請刪除names，直接在{0}中調整順序或改名。'
'the name of a class': '類別名稱'
'there are {0} entries for {1} classes': '有{1}個類別，卻有{0}項'
'Give one for each class.': '請每個類別給一個。'
'class {0} has no samples': '類別{0}沒有樣本'
'Give it at least one.': '請至少給它一個。'
'there are {0} labels for {1} samples': '有{1}個樣本，卻有{0}個標籤'
'Give one for each.': '請逐一對應。'
'{0} is not a CSV or xlsx file': '{0}不是CSV或xlsx檔案'
'Save it as one of those.': '請存成其中一種格式。'
"label is a column's name, not a number": 'label應為欄位名稱，而不是數字'
'Give the table a row of column names, and use one.': '請為表格加上標題列，並使用其中的名稱。'
'Give the table a row of column names.': '請為表格加上標題列。'
"{0} has no column '{1}' beside other columns": "{0}中沒有'{1}'欄，或除此之外沒有其他欄位"
'several sheets of {0} have this column': '{0}中有多個工作表含有此欄'
'Add sheet: with one of {0}.': '請加上sheet:，值為{0}其中之一。'
'{0} has no row of column names with numbers below it': '{0}中找不到下方是數字的標題列'
'Give it both, with the names first.': '請先寫欄位名稱，再寫數字。'
'several sheets of {0} have a table': '{0}中有多個工作表含有表格'
'the table has no rows below its header': '標題列下方沒有資料'
'Add the samples.': '請加入樣本。'
'{0} has more than the limit of {1} samples': '{0}中的樣本超過{1}個的上限'
'this row has {0} cells, and the header has {1}': '此列有{0}個儲存格，但標題列有{1}個'
'Name every column, and put quotes around a cell that holds the separator.':
  '請為每一欄命名，含分隔符號的儲存格請加上引號。'
'{0} is past the size limit once unpacked': '{0}解壓縮後超過大小上限'
'Keep only the samples in it.': '請在其中只保留樣本。'
'{0} is not a readable xlsx workbook': '{0}不是可讀取的xlsx活頁簿'
'Save it again, as xlsx or CSV.': '請重新存成xlsx或CSV。'
"{0} has no sheet '{1}'": "{0}中沒有工作表'{1}'"
"'{0}' has a decimal comma, but line {1} has '{2}'": "'{0}'以逗號當小數點，但第{1}行寫的是'{2}'"
'Use one of them throughout.': '請統一使用一種寫法。'
"the {0} in '{1}' could mark decimals or thousands": "'{1}'中的{0}可能是小數點，也可能是千分位符號"
'Save the table with decimal points and no thousands separators.': '儲存表格時請用小數點，不要加千分位符號。'
"the cell in column '{0}' is empty": "'{0}'欄的儲存格是空的"
'Fill it in, or delete the row.': '請補上，或刪除該列。'
'If it holds a formula, save the file from a spreadsheet.': '若其中是公式，請用試算表軟體儲存檔案。'
"'{0}' is a date, not a number": "'{0}'是日期，不是數字"
'Type the number as a decimal, or name the columns to use.': '請將數字寫成小數，或指明要用哪些欄位。'
"'{0}' could be a range, a date or a negative amount": "'{0}'可能是範圍、日期或負數"
'Type one plain number.': '請只寫一個單純的數字。'
'Give the whole matrix, or one triangle of it by rows, as in [[0], [3, 0], [5, 4, 0]] or [[3], [5, 4]].':
  '請給整個矩陣，或逐列寫出它的一個三角部分，例如[[0], [3, 0], [5, 4, 0]]或[[3], [5, 4]]。'
'this is neither a square matrix nor a triangle': '這既不是方陣，也不是三角形排列'
"all but one of the triangle's diagonal entries are 0": '三角部分的對角元素只有一個不是0'
'Mend that entry, or give the whole matrix.': '請修正該元素，或給整個矩陣。'
'the distance from sample {0} to itself is not 0': '樣本{0}到自己的距離不是0'
'row {0}, column {1} has {2}, but row {3}, column {4} has {5}':
  '第{0}列第{1}行是{2}，但第{3}列第{4}行是{5}'
'A distance is the same both ways: mend one of them.': '距離是對稱的，請修正其中一個。'
'the distance between samples {0} and {1} is negative': '樣本{0}與{1}之間的距離是負的'
'Use single quotes, as in text: ''Find $\theta$.'', in which a backslash stays as typed.':
  '請用單引號，例如text: ''求$\theta$。''，其中的反斜線會照原樣保留。'
'this holds a control character': '此處含有控制字元'
'Save the file as plain text.': '請將檔案存成純文字。'
"Close every bracket and quote, and put a value that holds {, [ or a colon in 'single quotes'.":
  '請補齊所有括號與引號；含有{、[或冒號的值請放在半形單引號內。'
'Check the indentation.': '請檢查縮排。'
"Put a value in 'single quotes' if it holds ': ', or goes on as [1, 2]^T does.":
  "若值含有': '，或像[1, 2]^T那樣在括號後還有內容，請放在半形單引號內。"
'this is not valid YAML: {0}': '這不是有效的YAML：{0}'
"this is not valid YAML: did not find expected '{0}' or '{1}'": "這不是有效的YAML：少了'{0}'或'{1}'"
'this is not valid YAML: did not find expected key': '這不是有效的YAML：此處應為名稱'
'this is not valid YAML: did not find expected node content': '這不是有效的YAML：少了值'
"this is not valid YAML: did not find expected '-' indicator": "這不是有效的YAML：清單項目前少了'-'"
'this is not valid YAML: did not find expected <document start>': '這不是有效的YAML：文件結束後還有內容'
'this is not valid YAML: did not find expected alphabetic or numeric character':
  '這不是有效的YAML：&或*之後應為字母或數字'
'this is not valid YAML: did not find expected comment or line break': '這不是有效的YAML：此處應為註解或換行'
'this is not valid YAML: did not find expected whitespace or line break': '這不是有效的YAML：此處應為空格或換行'
'this is not valid YAML: did not find expected hexdecimal number': '這不是有效的YAML：跳脫序列中少了十六進位數字'
"this is not valid YAML: could not find expected ':'": '這不是有效的YAML：少了冒號'
'this is not valid YAML: mapping values are not allowed in this context': '這不是有效的YAML：此處不能有冒號'
'this is not valid YAML: mapping keys are not allowed in this context': '這不是有效的YAML：此處不能有名稱'
'this is not valid YAML: block sequence entries are not allowed in this context':
  '這不是有效的YAML：此處不能有清單項目'
'this is not valid YAML: found character that cannot start any token': '這不是有效的YAML：有字元不能放在開頭'
'this is not valid YAML: found unexpected end of stream': '這不是有效的YAML：檔案意外結束'
'this is not valid YAML: found unexpected document indicator': '這不是有效的YAML：出現了多餘的文件分隔符號'
"this is not valid YAML: found unexpected ':'": '這不是有效的YAML：出現了多餘的冒號'
'this is not valid YAML: found unknown escape character': '這不是有效的YAML：有無法辨識的跳脫字元'
'this is not valid YAML: found undefined tag handle': '這不是有效的YAML：!之後的標記沒有定義'
'this is not valid YAML: could not find expected directive name': '這不是有效的YAML：%之後少了指令名稱'
'this is not valid YAML: found unknown directive name': '這不是有效的YAML：無法辨識%之後的指令'
'this is not valid YAML: found an indentation indicator equal to 0': '這不是有效的YAML：多行文字的縮排量不能是0'
'this is not valid YAML: found a tab character that violates indentation': '這不是有效的YAML：縮排中含有定位字元'
'this is not valid YAML: found a tab character where an indentation space is expected':
  '這不是有效的YAML：縮排應使用空格，卻用了定位字元'
'a second document starts here': '此處開始了第二份文件'
'List several problems under problems: instead.': '多道題目請列在problems:之下。'
'the file is empty': '檔案是空的'
'Start from an example: solver new perceptron': '請從範例開始：solver new perceptron'
'the alias *{0} is not defined above, or refers to itself': '別名*{0}在前面沒有定義，或參照了自己'
"Define it first with &, or put the value in 'single quotes'.": '請先用&定義，或將值放在半形單引號內。'
'this is past the limit of {0} nested levels or {1} entries': '超過{0}層或{1}個元素的上限'
'a value cannot start with !': '值不能以!開頭'
"Put it in 'single quotes'.": '請將它放在半形單引號內。'
'inside double quotes, YAML takes a backslash for an escape': '在雙引號內，YAML會把反斜線當成跳脫字元'
'the # starts a comment and cuts this text short': '#代表註解開始，截斷了這段文字'
"Put the text in 'single quotes'.": '請將文字放在半形單引號內。'
'a name is expected here': '此處應為名稱'
"Put text that starts with { or [ in 'single quotes'.": '以{或[開頭的文字請放在半形單引號內。'
"'{0}' is given twice, first on line {1}": "'{0}'出現了兩次，第一次在第{1}行"

# kinds
'two samples at one point': '有兩個樣本重合'
'a query point at a sample or at another query': '測試點與樣本或另一個測試點重合'

# kinds/bayes
'with posteriors': '有posteriors時'
'the posteriors add up to {0}, not 1': '事後機率的總和是{0}，不是1'
'Mend them; write a third as 1/3.': '請修正；三分之一請寫成1/3。'
'the evidence p(x) is 0: no class can give this observation, so there are no posteriors':
  '邊際機率p(x)為0：沒有類別會產生此觀測值，因此沒有事後機率'
'Give some class both a positive prior and a positive likelihood.': '請讓某個類別的事前機率與概似值都是正的。'
'Or want no decision, as with ask: [posteriors, risks].':
  '也可以不求決策，例如ask: [posteriors, risks]。'
'one for each class': '每個類別一個'
'the number of {0} is {1}': '{0}有{1}個'
'List from 2 to {0}, one for each class.': '請列出2到{0}個，每個類別一個。'
'{0} cannot be negative': '{0}不能是負的'
'agreement of the two verdicts': '兩種判定是否一致'
'use of a further decision': '是否用到額外的決策'
'pattern of equal probabilities': '機率相等的情形'
'pattern of equal likelihoods': '概似值相等的情形'
'pattern of equal losses': '損失相等的情形'
'a tie': '出現平手'
'a posterior of 0': '有事後機率為0'
'a likelihood above 1': '有概似值大於1'
'a wrong decision that costs less than the right one': '錯誤決策的損失小於正確決策'
'a decision that is never the best': '有決策永遠不是最佳的'
'the mode lies outside the support': '眾數在支撐集之外'
'Give low ≤ mode ≤ high.': '請讓low ≤ mode ≤ high。'
'a family of densities': '可用的分布族'
'a field of a density in pieces': '分段密度的欄位'
'there are more than the limit of {0} pieces': '分段數超過{0}的上限'
'a field of a {0} density': '{0}密度的欄位'
'high must exceed low': 'high必須大於low'
'Mend the two ends.': '請修正兩個端點。'
'books differ on whether N(m, s) gives the variance or the standard deviation':
  'N(m, s)中的s是變異數還是標準差，各教科書不一致'
'Name the parameters: {family: normal, mean: 0, variance: 1} or {family: uniform, low: 0, high: 1}.':
  '請寫明參數名稱：{family: normal, mean: 0, variance: 1}或{family: uniform, low: 0, high: 1}。'
'a field of a density': '密度的欄位'
'in a piece, which is a pdf with its support': '每一段只含pdf及其support'
'a support is two numbers in ascending order': 'support應為由小到大的兩個數'
'Write it as [0, 1] or [0, inf].': '請寫成[0, 1]或[0, inf]。'
'the pieces of this density overlap': '此密度的各段有重疊'
'Give each piece a support of its own.': '請給每一段互不重疊的support。'
'the integral of this density is infinite': '此密度的積分是無限大'
'Give its support, as in {pdf: 2x, support: [0, 1]}.':
  '請指定其支撐集，例如{pdf: 2x, support: [0, 1]}。'
'Divide it by that, or check its support.': '請除以該值，或檢查其支撐集。'
'a density must integrate to 1, and this one integrates to {0}': '密度的積分必須是1，但此密度的積分是{0}'
'is negative': '是負的'
'has no real value': '沒有實數值'
'this density {0} at x = {1}': '此密度在x = {1}處{0*}'
'this density is negative on part of its support': '此密度在部分支撐集上是負的'
'List {0}, one for each class.': '請列出{0}個，每個類別一個。'
'from 2 to {0}': '2到{0}'
'the number of densities is {0}': '有{0}個密度'
'number of thresholds': '門檻的個數'
'decisions that are ever made': '會被採用的決策'
'thresholds at the end of a support': '位於支撐集端點的門檻'
'pattern of equal parameters': '參數相等的情形'
'a likelihood ratio of 1 to exceed': '概似比門檻為1'
'an error below 0.5%': '錯誤率低於0.5%'
'an error above 75%': '錯誤率高於75%'
'the priors add up to {0}, not 1': '事前機率的總和是{0}，不是1'
'a prior cannot be negative': '事前機率不能是負的'
'a {0} × {1} loss does not fit {2} classes with loss_rows: {3}':
  'loss_rows: {3}時，{0} × {1}的損失矩陣與{2}個類別不符'
'Give a row for each class, and a column for each class and then each further decision.':
  '每個真實類別占一橫列；每個決策占一直行，先排各類別，再排其他決策。'
'Give a column for each class, and a row for each class and then each further decision.':
  '每個真實類別占一直行；每個決策占一橫列，先排各類別，再排其他決策。'
'{0} lists the classes in another order, so it is not plain which order loss has':
  '{0}中各類別的順序不同，無法確定loss採用哪種順序'
'List them as {0} throughout.': '請一律依{0}的順序列出。'
'books differ on what a row of the loss matrix stands for, and here the answer depends on it':
  '損失矩陣的一橫列代表什麼，各教科書不一致，而本題的答案與此有關'
"Add loss_rows: truth if assigning a sample of class {0} to class {1} costs {2},\n  or loss_rows: decision if assigning a sample of class {3} to class {4} costs {5}.":
  '若將類別{0}的樣本判為類別{1}的損失是{2}，請加上loss_rows: truth；若將類別{3}的樣本判為類別{4}的損失是{5}，請加上loss_rows: decision。'
'actions does not name the {0} decisions, each once': 'actions沒有將{0}個決策各列一次'
'Name them all in order, or just those after the classes.': '請依序全部列出，或只列出排在類別之後的決策。'
'actions lists the classes in another order': 'actions中各類別的順序不同'
'List the classes first, in their order, and lay the loss out so.': '請先依原順序列出各類別，損失矩陣也照此排列。'
'the minimax rule here has two decisions': '此處的大中取小法則只有兩個決策'
'Give a 2 × 2 loss matrix.': '請給2 × 2的損失矩陣。'
'an error on class {0} must cost more than the right decision, or there is nothing to weigh':
  '誤判類別{0}的損失必須大於正確決策的損失，否則無從權衡'
'without continuous columns': '沒有連續型特徵時'
'this takes more than the limit of {0} factors or {1} densities': '計算量超過{0}個因子或{1}個密度的上限'
'Give fewer query points.': '請減少測試點。'
'the table of every value in every class has more than the limit of {0} entries':
  '各類別各值的機率表超過{0}項的上限'
'Give a query, which needs only its own values.': '請指定query，如此只需計算它的值。'
"class '{0}' has one sample, so N - 1 is 0 and it has no variance":
  "類別'{0}'只有一個樣本，N - 1為0，沒有變異數"
'Add samples to it, or take no column as continuous.': '請為該類別加入樣本，或不將任何欄位視為連續型。'
"column {0} is the same in every sample of class '{1}', so its variance there is 0 and it has no normal density: the formula would divide by 0":
  "類別'{1}'所有樣本的{0}欄都相同，變異數為0，因此沒有常態密度：公式會除以0"
'Take the column out of continuous, so that its values are counted, or add samples that differ in it.':
  '請將該欄移出continuous，改為計算各值的次數，或加入該欄的值不同的樣本。'
'number of classes with a count of 0': '有次數為0的類別數'
'a query point at a sample': '測試點與樣本重合'
'a repeated query point': '測試點有重複'
'a variance of 0': '有變異數為0'
'one of the two classes': '兩個類別之一'
'alpha is a probability of error, and must lie between 0 and 1, at least 1e-15 from each':
  'alpha是錯誤機率，必須介於0與1之間，且與兩端至少相差1e-15'
'Write five per cent as 0.05 or 5%.': '百分之五請寫成0.05或5%。'
'alpha must lie between 0 and 1': 'alpha必須介於0與1之間'
'density {0} has no finite value at {1}': '第{0}個密度在{1}處沒有有限的值'
'Choose another point.': '請改選其他點。'
'pieces to compare': '須比較的分段'
'pattern of equal priors': '事前機率相等的情形'
'a stretch where decisions tie': '有一段區間上各決策平手'
'a prior of 0': '有事前機率為0'
'a tie at a query point': '測試點處出現平手'
'a density of 0 at a query point': '測試點處有密度為0'
'a query point at the end of a support': '測試點位於支撐集的端點'
'way to the thresholds': '求門檻的方法'
'the form of the rule depends on the value of {0}': '決策法則的形式取決於{0}的值'
'the errors are below {0}, which is too small to solve for numerically': '錯誤率低於{0}，小到無法以數值方法求解'
'Move the densities closer together.': '請讓各密度靠近一些。'
'the likelihood ratio is constant where the densities have no closed form to split them by':
  '概似比在某段上是常數，而密度在該段沒有可用來分割的封閉形式'
'Choose other densities there.': '請在該段改用其他密度。'

# kinds/clustering
'with distances': '有distances時'
"{0} linkage rests on the clusters' means, and so needs the Euclidean distance":
  '{0}連結法以各群的平均為基礎，因此須用歐氏距離'
'Remove metric, or use single, complete, average or weighted linkage.':
  '請刪除metric，或將linkage改為single、complete、average或weighted。'
'the number of samples is {0}': '樣本數為{0}'
'Give from 2 to {0}.': '請給2到{0}個。'
'roots, symbols and the like are taken for at most {0} samples': '含根號、符號等時，最多只能有{0}個樣本'
'Give decimals or fractions.': '請用小數或分數。'
'with cluster_count': '有cluster_count時'
'merges of two single samples': '兩個單獨樣本的合併'
'number of clusters': '群數'
'presence of an inversion': '是否出現反轉'
'tied merges': '合併時出現平手'
'a tie that may change the answer': '有可能改變答案的平手'
'a cluster of one sample': '有一群只含一個樣本'
'a merge at the threshold': '合併距離恰等於門檻'
'a round needs more than the limit of {0} distances': '一輪要算的距離超過{0}個的上限'
'Give fewer samples or centres.': '請減少樣本或群中心。'
'k is {0}, but there are only {1} samples': 'k是{0}，但只有{1}個樣本'
'Lower k, or add samples.': '請調低k，或加入樣本。'
'start is missing': '缺少start'
'Give the centres, or give k to start from the first k samples.': '請指定群中心，或指定k，以前k個樣本為初始中心。'
'there are no centres': '沒有群中心'
'there are more than the limit of {0} centres': '群中心超過{0}個的上限'
'k is {0}, but the number of centres is {1}': 'k是{0}，但有{1}個群中心'
'Give each centre by its coordinates.': '請寫出每個群中心的坐標。'
'rounds': '疊代輪次'
'end to the run': '疊代結束的方式'
'number of rounds': '輪數'
'two starting centres at one point': '兩個初始中心重合'
'a sample with two nearest centres': '有樣本與兩個中心一樣近'
'an empty cluster': '有一群是空的'
'there would be more than the limit of {0} centres': '群中心會超過{0}個的上限'
'Raise theta.': '請調高theta。'
'this needs more than the limit of {0} distances': '要算的距離超過{0}個的上限'
'Raise theta, or give fewer samples.': '請調高theta，或減少樣本。'
'number of centres': '群中心的個數'
'two furthest samples': '最遠的樣本有兩個'
'a distance equal to the threshold': '有距離恰等於門檻'

# kinds/estimation
'this needs more than the limit of {0} pairs of a sample and a query': '樣本與測試點的配對超過{0}對的上限'
'Give fewer points.': '請減少點數。'
'with a family': '有family時'
'the working needs the letter {0} for itself': '解題過程本身要用到字母{0}'
'Choose another letter.': '請改用其他字母。'
'{0} names another value here': '{0}在此已是另一個值的名稱'
'Choose another name.': '請改用其他名稱。'
"'{0}' is too large to work out": "'{0}'太大，無法計算"
"the sum of '{0}' is not one that this estimator is made of": "此估計量不含'{0}'的總和"
'Check the summand, and put it in brackets, as in sum(x_i^2).':
  '請檢查加總的項，並加上括號，例如sum(x_i^2)。'
'Give the values that {0} may take, as in range: [0, 1].': '請指定{0}的範圍，例如range: [0, 1]。'
'the likelihood is greatest where this is no density: {0}': '概似函數最大之處它不是密度：{0*}'
'no value of {0} puts all the samples inside the support': '{0}取任何值都無法讓所有樣本落在支撐集內'
'Mend the samples or the support.': '請修正樣本或支撐集。'
'no formula was found that gives the maximum of this likelihood whatever the samples and symbols are':
  '找不到對任意樣本與符號都能求出此概似函數最大值的公式'
'Give samples, and numbers in place of any symbols; the maximum is then searched for.':
  '請給樣本，並將符號換成數字，即可用數值方法搜尋最大值。'
'this is not a density: {0}': '這不是密度：{0*}'
'Check the formula and its support.': '請檢查式子及其支撐集。'
'If only some values of {0} are meant, give them as range: [0, 1].':
  '若{0}只取部分的值，請指定範圍，例如range: [0, 1]。'
'for {0} = {1}': '{0} = {1}時'
'{0} it has no real value': '{0*}它沒有實數值'
'{0} its support is empty': '{0*}它的支撐集是空的'
'{0} it is negative or not real on part of its support': '{0*}它在部分支撐集上是負的或不是實數'
'{0} it integrates to {1}, not 1': '{0*}它的積分是{1}，不是1'
'except with the normal family': '不是常態分布時'
'without samples': '沒有樣本時'
'with samples': '有樣本時'
'the samples have {0} coordinates, and only the normal family has more than one':
  '樣本有{0}個坐標，但只有常態分布可以是多維的'
'Give a list of numbers, or name one column under columns.': '請給數字清單，或在columns中指定一欄。'
'without samples the limit is {0} dimensions': '沒有樣本時，維度最多為{0}'
'Give samples, or fewer.': '請給樣本，或降低維度。'
'with {0}, which has only the one parameter': '{0}只有一個參數'
'every parameter is known, so there is nothing to estimate': '所有參數都已知，沒有可估計的量'
'Remove one.': '請刪除其中一個。'
'one for each coordinate': '每個坐標一個'
'this is not a {0} × {1} matrix': '這不是{0} × {1}的矩陣'
'Give a row and a column for each coordinate.': '每個坐標應對應一列與一行。'
'a covariance matrix is symmetric, and this is not': '共變異數矩陣應為對稱，但此矩陣不對稱'
'Mend the entries off the diagonal.': '請修正非對角元素。'
'a normal density needs a positive definite covariance matrix': '常態密度的共變異數矩陣必須是正定的'
'Mend its entries.': '請修正其元素。'
'a prior needs one of the families normal, bernoulli, poisson and exponential':
  '使用事前分布時，family須為normal、bernoulli、poisson或exponential'
'Remove it for the maximum-likelihood estimate.': '刪除它即可求最大概似估計。'
'a field of a prior': '事前分布的欄位'
'a family of priors': '可用的事前分布族'
'the conjugate prior for {0} samples is {1}': '{0}樣本的共軛事前分布是{1}'
'Write {family: {0}, {1}: 2, {2}: 1}.': '請寫成{family: {0}, {1}: 2, {2}: 1}。'
'a field of a {0} prior': '{0}事前分布的欄位'
'a normal prior is for the mean, with the {0} known': '常態事前分布用於估計平均數，{0}必須已知'
'Give it under known.': '請在known中指定。'
'only one parameter of a pdf can be estimated': 'pdf中只能估計一個參數'
'Declare any others under symbols.': '其他參數請在symbols中宣告。'
'{0} is known, so there is nothing to estimate': '{0}已知，沒有可估計的量'
'Remove it here.': '請在此處刪除它。'
'the density does not depend on {0}': '此密度與{0}無關'
'Name the letter that is in it.': '請指定密度中出現的字母。'
'an end of the support must be linear in {0}': '支撐集的端點必須是{0}的線性函數'
'Use that end as the parameter.': '請以該端點為參數。'
'this is not a range of values that {0} can take': '這不是{0}可能的範圍'
'Write it as [0, inf].': '請寫成[0, inf]。'
'a {0} is two numbers in ascending order': '{0}應為由小到大的兩個數'
'lies above the support, which ends at {0}': '大於支撐集的上界{0}'
'lies below the support, which ends at {0}': '小於支撐集的下界{0}'
'is not a whole number, as every value of this distribution is': '不是整數，但此分布的值都是整數'
'there are more than the limit of {0} samples for this pdf': '樣本超過此pdf的上限{0}個'
'is where the density is 0 or infinite, so the likelihood has no logarithm':
  '處的密度是0或無限大，概似函數無法取對數'
"sample {0}, '{1}', {2}": "第{0}個樣本'{1}'{2*}"
'Mend it, or leave it out.': '請修正或刪除它。'
'the likelihood has no maximum: it keeps rising as {0} goes to {1}, where there is no density':
  '概似函數沒有最大值：{0}趨近{1}時它持續增加，而該處沒有密度'
'the likelihood has no maximum: it keeps rising as {0} goes to infinity, where there is no density':
  '概似函數沒有最大值：{0}趨近∞時它持續增加，而該處沒有密度'
'the likelihood has no maximum: it keeps rising as {0} goes to -infinity, where there is no density':
  '概似函數沒有最大值：{0}趨近-∞時它持續增加，而該處沒有密度'
'Change the samples.': '請更改樣本。'
'way to the maximum': '求最大值的方法'
'place of the mode': '眾數的位置'
'two equally likely values': '有兩個值的概似值相同'
'samples with no spread': '樣本全都相同'
'an estimate of 0': '估計值為0'
'a prior at the sample mean': '事前平均數等於樣本平均數'
'pieces': '分段'
"several samples on a ball's edge": '有多個樣本在球面上'
'a ball with no volume': '球的體積為0'
'without classes or labels': '沒有classes或labels時'
'windows that reach a query point': '涵蓋測試點的窗'
'thresholds': '門檻'
"a sample on a window's edge": '有樣本在窗的邊緣上'
'a query point far from every sample': '測試點遠離所有樣本'
'a tied decision': '決策出現平手'

# kinds/evaluation
'there are {0} labels': '有{0}個標籤'
'there are {0} predictions for {1} labels': '有{1}個標籤，卻有{0}個預測'
'Give one for each, with null where no decision was made.': '請逐一對應，未做決策者寫null。'
"the number of classes is {0}: '{1}'": "類別數為{0}：'{1}'"
'Give from 2 to {0} classes.': '請給2到{0}個類別。'
"no prediction is one of the labels, such as '{0}'": "沒有任何預測與標籤（例如'{0}'）相同"
'Spell the classes alike in labels and predicted.': '請在labels與predicted中使用相同的類別名稱。'
'wrong predictions': '錯誤預測'
'set of classes': '類別的集合'
'number of undefined rates': '無定義的比率個數'
'number of samples with no decision': '未做決策的樣本數'
'no error': '沒有誤判'
'a rate of 0': '有比率為0'
'with method: {0}': 'method: {0}時'
'this pairs tested and training samples more than the limit of {0} times':
  '測試樣本與訓練樣本的配對超過{0}次的上限'
'Give fewer samples, or test only some with method: holdout.':
  '請減少樣本，或用method: holdout只測試一部分。'
"Add it, since each test needs the sample's true class.": '請補上，因為每次測試都需要樣本的真實類別。'
'the classifier has no kind': '分類器缺少kind'
'Name one, as in classifier: {kind: knn, k: 3}.':
  '請指定一種，例如classifier: {kind: knn, k: 3}。'
'a kind of problem': '可用的題型'
"'{0}' does not learn to classify from samples": "'{0}'不是從樣本學習的分類器"
'Use one of: {0}.': '請使用下列其中之一：{0}。'
'a field of the classifier {0}': '分類器{0}的欄位'
'here, since the samples themselves are tested': '此處測試的是樣本本身'
'{0} belongs to the problem, not to its classifier': '{0}屬於題目，而不屬於分類器'
'Give it beside classifier.': '請將它寫在與classifier同一層。'
'every sample is tested, so none is left to train': '所有樣本都用來測試，沒有樣本可供訓練'
'List fewer, or use resubstitution.': '請少列一些，或使用resubstitution。'
'errors': '誤判樣本'
'presence of errors': '是否有誤判'
'convergence': '是否收斂'
'a sample with no decision': '有樣本未做決策'
'equal distances among the nearest': '近鄰中有距離相等'
'far more or fewer steps in the folds': '各折的步數多很多或少很多'
'there is no sample {0}': '沒有樣本{0}'
'Give sample numbers from 1 to {0}.': '請給1到{0}的樣本編號。'
'sample {0} is listed twice': '樣本{0}列了兩次'
'List each sample once.': '每個樣本請只列一次。'
'{0}, class {1} has no training samples, and {2} cannot be trained without them':
  '{0*}，類別{1}沒有訓練樣本，因此無法訓練{2}'
'Add samples to that class, or split the samples so that some of them always train.':
  '請為該類別加入樣本，或重新分割，讓它總有樣本用於訓練。'
'with sample {0} held out for testing': '保留樣本{0}做測試時'
'with samples {0} held out for testing': '保留樣本{0}做測試時'
'with sample {0} held out for testing, {1}': '保留樣本{0}做測試時，{1*}'
'with samples {0} held out for testing, {1}': '保留樣本{0}做測試時，{1*}'

# kinds/extraction
'with covariance': '有covariance時'
'covariance matrix': '共變異數矩陣'
'samples times components is more than the limit of {0}': '樣本數乘以主成分數超過{0}的上限'
'Keep fewer components.': '請少保留一些主成分。'
'there is one sample, so N - 1 is zero': '只有一個樣本，N - 1為零'
'Add samples.': '請加入樣本。'
'the covariance matrix is zero: nothing varies, so no direction is a principal one':
  '共變異數矩陣為零：資料沒有變異，因此沒有主方向'
'Give samples that differ.': '請給不全相同的樣本。'
'coordinate {0} is the same in every sample, so it cannot be divided by its standard deviation':
  '所有樣本的第{0}個坐標都相同，無法除以其標準差'
'Drop that coordinate, or do not standardize.': '請去掉該坐標，或不做標準化。'
'sort of eigenvalues': '特徵值的類型'
'number of zeros in the covariance': '共變異數矩陣中0的個數'
'a less round mean': '平均數不夠整齊'
'rank of Sw': 'Sw的秩'
'a 0 in Sw': 'Sw中有0'
'a 0 in Sb': 'Sb中有0'
'less round means': '各平均數不夠整齊'

# kinds/functions
'no pair of classes left': '沒有剩下的類別配對'
'this is a list, not a count': '這是清單，不是個數'
'Give the points themselves as samples.': '各點本身請寫在samples中。'
'this is not a count': '這不是個數'
'Give a whole number, or one positive symbol.': '請給整數，或一個正的符號。'
'{0} samples with {1} weights are past the limit of an exact count': '{0}個樣本、{1}個權重超過精確計數的上限'
'Give fewer, or give points and dimension for points in general position.':
  '請減少數量；若各點位於一般位置，也可指定points與dimension。'
'dependences': '線性相依的情形'
'way of counting': '計數的方法'
'no dichotomy that is not separable': '所有二分法都線性可分'
'there are no functions': '沒有函數'
'several functions need a rule': '有多個函數時須指定法則'
'Add rule: max, one-vs-rest or pairwise.': '請加上rule: max、one-vs-rest或pairwise。'
'these are for more than the limit of {0} classes': '這些函數對應的類別超過{0}個的上限'
'there are {0} functions, but {1} classes have {2} and {3} have {4}':
  '有{0}個函數，但{1}個類別需要{2}個，{3}個類別需要{4}個'
'Give one for each pair of classes: d12, d13, ..., d23, ...':
  '請每兩個類別給一個：d12, d13, ..., d23, ...'
'd12, d13, d23 and so on (d1,10 past 9 classes)': 'd12、d13、d23等（超過9個類別時寫成d1,10）'
'd1 to d{0}': 'd1到d{0}'
"'{0}' does not suit this rule with {1} classes": "有{1}個類別時，'{0}'不適用於此法則"
'Name them {0}.': '請命名為{0*}。'
"'{0}' is for the same classes as another function": "'{0}'與另一個函數對應相同的類別"
'number of boundaries': '決策邊界的個數'
'number of empty regions': '空區域的個數'
'sort of verdict': '判定的類型'
'parallel boundaries': '有決策邊界平行'
'a value of 0': '有函數值為0'
'a query point twice': '測試點有重複'
'with features': '有features時'
'without a function': '沒有函數時'
'there is no function': '沒有函數'
'Give one, or else a dimension and a degree.': '請給函數，或指定dimension與degree。'
'where the coordinates cannot be listed': '無法列出各坐標時'
'a feature is repeated': '有特徵重複'
'List each once.': '每個請只列一次。'
'this is not a polynomial, so monomials cannot be its features': '這不是多項式，不能以單項式為特徵'
'Add features: [{0}].': '請加上features: [{0}]。'
'there are more than the limit of {0} monomials to list': '要列出的單項式超過{0}個的上限'
'List just those that are needed, under features.': '請在features中只列出需要的。'
'the function is not a weighted sum of these features': '此函數不是這些特徵的線性組合'
'Add {0} to them.': '請將{0}加入其中。'
'Mend them, or remove features to use all monomials.': '請修正特徵，或刪除features以使用所有單項式。'
'feature {0} follows from those before it, so the weights are not unique':
  '第{0}個特徵可由前面的特徵表示，因此權重不唯一'
'Remove it.': '請刪除它。'
'a query point on the boundary': '測試點在決策邊界上'
'no boundary near the origin': '原點附近沒有決策邊界'
'these weights are not all for {0} coordinates': '這些權重並非都對應{0}個坐標'
'Give w an entry for each coordinate, and W a row and a column.': '每個坐標應對應w的一個元素，以及W的一列與一行。'
'The constant goes in w0.': '常數項請寫在w0中。'
'multiplied out, this has more than the limit of {0} terms': '展開後超過{0}項的上限'
'Give a shorter one.': '請改用較短的。'
'this has no real value at query point {0}': '它在第{0}個測試點沒有實數值'
'Mend the formula or the point.': '請修正式子或該點。'
"a field of a function's weights": '函數權重的欄位'
'these weights have no w': '這些權重中沒有w'
'Write them as {w: [2, 4], w0: -6}.': '請寫成{w: [2, 4], w0: -6}。'
'this matrix is not square': '此矩陣不是方陣'
'Give it a row and a column for each coordinate.': '每個坐標應對應它的一列與一行。'
'this is a list, which could hold its constant first or last': '這是清單，無法確定常數項在最前還是最後'
'Write a formula, such as 2x1 + 4x2 - 6, or weights, such as {w: [2, 4], w0: -6}.':
  '請寫式子，例如2x1 + 4x2 - 6，或寫權重，例如{w: [2, 4], w0: -6}。'
'this is an equation, which does not say which side is positive': '這是方程式，看不出哪一側為正'
'Give just the function.': '請只寫函數。'
'this point has {0} coordinates, where the problem has {1}': '此點有{0}個坐標，但本題是{1}維'
'Mend it, or add dimension: {0} if the other coordinates have no weight.':
  '請修正；若其他坐標的權重為0，可加上dimension: {0}。'
'this function is not linear, so it is not 0 on a hyperplane': '此函數不是線性的，其零點不構成超平面'
'Give one such as 2x1 + 4x2 - 6, or use kind: generalized-discriminant.':
  '請給2x1 + 4x2 - 6這類函數，或使用kind: generalized-discriminant。'
'the weight vector is 0, so there is no hyperplane': '權重向量為0，因此沒有超平面'
'Give some coordinate a weight.': '請讓某個坐標的權重不為0。'
'number of points on the plane': '超平面上的點數'
'a query point at the origin': '測試點在原點'
'this candidate has {0} entries, not {1}': '此候選權重向量有{0}個元素，應為{1}個'
'candidates times samples is more than the limit of {0}': '候選權重向量數乘以樣本數超過{0}的上限'
'samples in the proof': '證明中用到的樣本'
'answer to whether the classes are separable': '是否線性可分'
'number of edges': '解區域的邊數'
'number of candidates that are solutions': '候選權重向量中解的個數'
'a candidate with a score of 0': '有候選權重向量的判別值為0'
'two equal candidates': '有兩個候選權重向量相同'
'a candidate of zeros': '有候選權重向量是零向量'

# kinds/gaussian
'class {0} has a prior of 0, which has no logarithm: such a class is never chosen':
  '類別{0}的事前機率為0，無法取對數：這樣的類別永遠不會被選到'
'Leave the class out, or give it a positive prior.': '請去掉該類別，或給它正的事前機率。'
'rule of decision': '決策法則'
'number of different priors': '相異事前機率的個數'
'number of different losses': '相異損失的個數'
'priors and losses that cancel': '事前機率與損失互相抵消'
'samples that are not given their own class': '未被判入所屬類別的樣本'
'case of the covariances': '共變異數矩陣所屬的情形'
'zeros in the covariances': '共變異數矩陣中的0'
'shape of the boundaries': '決策邊界的形狀'
'separation of the samples': '樣本的可分情形'
'two equal means': '有兩個平均向量相等'
'a 0 in w': 'w中有0'
'a sample on the boundary': '有樣本在決策邊界上'
'a query point at a mean': '測試點與平均向量重合'
'with means': '有means時'
'the covariance': '共變異數矩陣'
'the covariance of class {0}': '類別{0}的共變異數矩陣'
'{0} is singular (its determinant is 0), so it is not positive definite and has no inverse: {1}':
  '{0*}是奇異的（行列式為0），因此不是正定，也沒有反矩陣：{1*}'
'one coordinate is a linear function of the others': '有一個坐標是其他坐標的線性函數'
'{0} does not vary': '{0}沒有變異'
'Drop a coordinate that is constant or follows from the others.': '請去掉固定不變或可由其他坐標表示的坐標。'
'Drop a coordinate that is constant or follows from the others, or share one covariance with pooled: true.':
  '請去掉固定不變或可由其他坐標表示的坐標，或用pooled: true共用一個共變異數矩陣。'
'Add samples, or share one covariance with pooled: true.':
  '請加入樣本，或用pooled: true共用一個共變異數矩陣。'
'it rests on {0} of the {1} samples that are needed at least': '至少需要{1}個樣本，但只有{0}個'
'{0} does not vary within any class': '{0}在每個類別中都沒有變異'
'{0} does not vary within the class': '{0}在該類別中沒有變異'
'one coordinate is a linear function of the others within the class': '在該類別中，有一個坐標是其他坐標的線性函數'

# kinds
'the number of means is {0}': '有{0}個平均向量'
'Give {0}, one for each class.': '請給{0*}個，每個類別一個。'
'Give a row and a column for each coordinate of a mean, and each mean in brackets of its own.':
  '平均向量的每個坐標應對應一列與一行，每個平均向量請各用一對括號。'
'a {0} is symmetric, and this is not': '{0*}應為對稱，但此矩陣不對稱'
'a {0} is positive semi-definite, and this is not: {1}': '{0*}應為半正定，但此矩陣不是：{1*}'
'it gives {0} a negative variance': '它使{0}的變異數為負'
'it gives {0} and {1} a correlation outside -1 to 1': '它使{0}與{1}的相關係數超出-1到1'
'it has a negative eigenvalue, so the variance along that eigenvector would be negative':
  '它有負的特徵值，沿該特徵向量的變異數會是負的'

# kinds/neighbours
'this is always less than 2': '它永遠小於2'
'Declare its symbol as positive.': '請將其中的符號宣告為positive。'
'an error rate cannot be negative': '錯誤率不能是負的'
'Give a probability, such as 0.1.': '請給一個機率，例如0.1。'
'with {0} classes the Bayes error is at most {1}, which guessing achieves':
  '有{0}個類別時，貝氏錯誤率至多為{1}，隨機猜測即可達到'
'Give a smaller probability, such as 0.1 or 10%.': '請給較小的機率，例如0.1或10%。'
'bounds that meet': '上下界相等'
'without repeat': '沒有repeat時'
'k is {0}, but a sample is tested against only {1}': 'k是{0}，但每個樣本只與{1}個樣本比較'
'every training sample is in the reference set': '所有訓練樣本都在參考集中'
'no training sample is in the reference set': '參考集中沒有訓練樣本'
'Choose a reference set that has some of the training samples, but not all.':
  '參考集應包含部分訓練樣本，但不能是全部。'
'every sample is in the reference set, so none is left to test': '所有樣本都在參考集中，沒有樣本可供測試'
'List only some, or remove reference to test each sample against all the rest.':
  '請只列出一部分，或刪除reference，以其餘所有樣本測試每個樣本。'
'pieces of boundary': '決策邊界的分段'
'closeness of the vote': '票數的接近程度'
'a tied vote': '票數平手'
'no boundary': '沒有決策邊界'
'there are more than the limit of {0} samples that can be tested against each other':
  '互相比較的樣本超過{0}個的上限'
'with roots, logarithms or symbols in them, the limit is {0} samples': '含根號、對數或符號時，最多只能有{0}個樣本'
'Give fewer, or give their coordinates as decimals.': '請減少樣本，或將坐標寫成小數。'
'kept samples': '保留的樣本'
'number of passes': '輪數'
'a tie that decides a test': '有測試由平手決定結果'
'equal distances from a query point': '到測試點的距離有相等'
'nothing to remove': '沒有可移除的樣本'
'nothing to keep': '沒有可保留的樣本'
'a class with no kept sample': '有類別沒有保留任何樣本'

# kinds
'class {0} has one sample, so N - 1 is zero': '第{0}個類別只有一個樣本，N - 1為零'
'Add samples, or use another divisor.': '請加入樣本，或改用其他divisor。'
'one for each coordinate, and the bias first': '每個坐標一個，再加上最前面的偏權值'
'one for each coordinate, and the bias last': '每個坐標一個，再加上最後面的偏權值'

# kinds/training
"a weighted mean needs the classes' sizes": '加權平均需要各類別的樣本數'
'Use midpoint, or give the samples.': '請使用midpoint，或給樣本。'
'scatter matrix': '散佈矩陣'
'the samples have no scatter along direction {0}, so J divides by zero':
  '樣本沿第{0}個方向的散佈為0，J的分母為零'
'Choose another direction.': '請改選其他方向。'
'the two class means are equal, so J is 0 in every direction and none separates the classes':
  '兩個類別的平均向量相等，J在任何方向都是0，沒有方向能分開兩者'
'Change the samples, or map them first, as with features: [x1 x2, x1, x2].':
  '請更改樣本，或先做映射，例如features: [x1 x2, x1, x2]。'
'Sw is singular, so it has no inverse: within their classes the samples do not span every dimension':
  'Sw是奇異的，沒有反矩陣：各類別內的樣本沒有生成整個空間'
'Add samples, or drop a coordinate that is constant or follows from the others.':
  '請加入樣本，或去掉固定不變或可由其他坐標表示的坐標。'
'samples on the wrong side': '落在錯誤一側的樣本'
'zeros in Sw': 'Sw中的0'
'no direction': '沒有投影方向'
'a class with no scatter': '有類別的散佈為0'
'two equally good directions': '有兩個方向一樣好'
'way of ending': '結束的方式'
'need to raise the margins': '是否需要增加邊距'
'iterations': '疊代'
'there are {0} margins for {1} samples': '有{1}個樣本，卻有{0}個邊距'
'Give one for each sample, in their order, or one number for all.':
  '請依樣本順序各給一個，或只給一個數供所有樣本使用。'
'every margin must be positive, since the samples of class 2 are negated':
  '第2個類別的樣本已變號，因此每個邊距都必須是正的'
'rank of Y': 'Y的秩'
'a weight of 0': '有權重為0'
'with punish: winner, a tie must go to one class': 'punish: winner時，平手必須判給某一個類別'
'Use lowest or highest.': '請使用lowest或highest。'
'this is {0} × {1}, not {2} × {3}': '此處是{0} × {1}，應為{2} × {3}'
'Give a row for each class, with {0} entries: {1}.': '請每個類別給一列，每列{0}個元素：{1*}。'
'corrections': '修正'
'passes': '疊代輪次'
'two classes with no boundary between them': '有兩個類別之間沒有決策邊界'
'no correction': '沒有任何修正'
'a query point on a boundary': '測試點在決策邊界上'
'the dual form starts from zero': '對偶形式從零開始'
'Remove start, or use mode: sequential.': '請刪除start，或使用mode: sequential。'
"the dual form's limit is {0} samples": '對偶形式最多只能有{0}個樣本'
'Use mode: sequential.': '請使用mode: sequential。'
'a score equal to the margin': '有判別值恰等於邊距'
'the points are too far apart: alpha times the square of their extent exceeds {0}':
  '各點相距太遠：alpha乘以其跨距的平方超過{0}'
'Give a smaller alpha, or rescale the points.': '請調低alpha，或調整各點的尺度。'
'with hermite': '使用hermite時'
'List the terms, each with an order for every coordinate, as in {0}.':
  '請列出各項，每項對每個坐標給一個階數，例如{0}。'
'this should be a list of terms': '此處應為各項的清單'
'there are more than the limit of {0} terms': '項數超過{0}的上限'
'the number of orders in term {0} is {1}, not {2}': '第{0}項有{1}個階數，應為{2}個'
'an order in term {0} is out of range': '第{0}項有階數超出範圍'
'Give whole numbers from 0 to {0}.': '請給0到{0}的整數。'
'term {0} repeats term {1}': '第{0}項與第{1}項重複'
'a cumulative potential of 0 at a sample': '有樣本處的累積位勢為0'
'a cumulative potential under a millionth': '累積位勢小於百萬分之一'
'finding the exact support vectors of these samples would take too long': '精確求出這些樣本的支援向量太費時'
'Give fewer samples or coordinates, or write roots and other functions as short decimals.':
  '請減少樣本或坐標，或將根號等函數寫成較短的小數。'
'trials': '試算'
'number of multipliers that are not 0': '非零乘數的個數'
'a support vector whose multiplier is 0': '有支援向量的乘數為0'
'multipliers that are not unique': '乘數不唯一'
'after so many steps the formulas in these symbols are too long to work with':
  '經過這麼多步，含這些符號的式子已長到無法處理'
'Take fewer steps, or put numbers for the symbols.': '請減少步數，或將符號換成數字。'
'{0} steps are more than the limit of {1} for {2} weights': '有{2}個權重時最多{1}步，但此處有{0}步'
'Give steps: {0}, or fewer.': '請設為steps: {0}或更少。'
'a step that overshoots': '有一步修正過頭'
'a step with no correction': '有一步沒有修正'

# kinds
'a written question has no text': '問答題沒有題目文字'
'Add the question as text:.': '請用text:寫出題目。'

# sheets
'{{{0}}} is not a field of this problem': '{{{0}}}不是本題的欄位'
'{{{0}}} differs from part to part': '{{{0}}}在各小題中不同'
"Insert it in each part's own text.": '請在各小題自己的text中插入。'
'{{{0}}} has nothing to insert': '{{{0}}}沒有可插入的內容'
'Give the field {0}, or remove it from the text.': '請指定欄位{0}，或將它從文字中刪除。'
'Name a letter that the sheet uses, or one of {0}.': '請指定解答中用到的字母，或{0}其中之一。'
"'{0}' is not a letter": "'{0}'不是字母"
"'{0}' is not one letter": "'{0}'不是單一字母"
'Give a Latin or Greek one, such as a or eta.': '請給一個拉丁字母或希臘字母，例如a或eta。'
'{0} is renamed twice': '{0}被改名兩次'
"{0} is one of this problem's own variables or symbols": '{0}是本題自己的變數或符號'
'{0} would stand for two things in a work file': '{0}在作答檔中會代表兩個量'
'Choose another letter, or rename both.': '請改用其他字母，或將兩者都改名。'
'{0} is not a PNG or JPEG image, or is damaged': '{0}不是PNG或JPEG圖片，或已損毀'
'Save it again as one of those.': '請重新存成其中一種格式。'
'a problem is a mapping that starts with its kind': '題目應為以kind開頭的對應表'
'a field of a sheet': '習題卷的欄位'
'there are {0} problems': '有{0}道題目'
'two problems have the number {0}': '有兩道題目的題號都是{0}'
'Give each a number of its own.': '請各給不同的編號。'
'a sheet cannot hold another sheet': '習題卷中不能再包含習題卷'
'the problem has no kind': '題目缺少kind'
'List its problems here instead.': '請將其中的題目直接列在此處。'
'Add kind: with one of {0}.': '請加上kind:，值為下列其中之一：{0}。'
'there are {0} parts': '有{0}個小題'
'a field of a {0} part': '{0}小題的欄位'
'the parts of a problem share one draw': '同一題的各小題共用同一次抽取'
'Move {0} up to the problem.': '請將{0}移到題目那一層。'
'two parts have the same number': '有兩個小題的編號相同'
'marks is {0}, but its shares add up to {1}': 'marks是{0}，但各項配分的總和是{1}'
'Mend one, or remove marks.': '請修正其中之一，或刪除marks。'
'a value of {0}': '{0}可求的值'
'ask is empty': 'ask是空的'
'Name a value, or remove ask.': '請指定要求的值，或刪除ask。'
'It depends on another field: see `solver kinds {0}`.':
  '它取決於其他欄位，請參閱`solver kinds {0}`。'
'This problem has {0}.': '本題有{0}。'
'this problem has no value {0}': '本題沒有{0}這個值'
'this takes longer than the limit of {0} seconds': '所需時間超過{0}秒的上限'
'Make it smaller, or put numbers for its symbols.': '請縮小規模，或將符號換成數字。'
'a value here is too large to work with': '此處有值太大，無法處理'

# document
'{0} would stand for two things, which the sheet otherwise calls {1} and {2}':
  '{0}會同時代表解答中原本記為{1}與{2}的兩個量'
'Mend the TeX between the dollar signs.': '請修正兩個$之間的TeX。'
"the maths '{0}' {1}": "數學式'{0}'{1*}"
'has a command with no plain argument in braces': '中有指令缺少大括號內的單純引數'
'is nested too deeply': '層次太深'
"has '{0}' out of place": "中的'{0}'位置不對"
'ends before a bracket is closed': '在括號閉合之前就結束了'
'uses \{0}, which is not one of the maths commands that a sheet may hold': '使用了\{0}，解答中不支援此數學指令'
'Write it another way, or outside the dollar signs.': '請換個寫法，或寫在$之外。'
'has \left or \right without a bracket': '中的\left或\right後面沒有括號'
"begins '{0}'": "使用了'{0}'環境"
'does not end its {0}': '中的{0}沒有結束'
"there is no wording in '{0}'": "不支援語言'{0}'"

# variants
'Write one such as 0 < thresholds[1] < m, count(updates) >= 3, integer(w), converged or decisions[1] = 2.':
  '請寫成0 < thresholds[1] < m、count(updates) >= 3、integer(w)、converged或decisions[1] = 2這類條件。'
'brackets cannot group conditions': '不能用括號組合條件'
'List the conditions that must all hold.': '請列出必須同時成立的各個條件。'
"'{0}' is not a condition": "'{0}'不是條件"
"'{0}' is not a drawn name, a value or a class": "'{0}'不是抽取的名稱、可求的值或類別"
"'{0}' is neither true nor false": "'{0}'既非真也非假"
'{0} has several entries': '{0}有多個元素'
'Name one of them, such as {0}[1].': '請指明其中一個，例如{0}[1]。'
'no one part has all the values in this condition': '沒有任何小題含有此條件中所有的值'
'Split it in two.': '請將它拆成兩個。'
'positions are counted from 1, not from 0': '位置從1開始算，而不是從0'
'Add 1 to each position.': '請將每個位置加1。'
"'{0}' takes a class or a truth value for a number": "'{0}'把類別或真假值當成了數字"
'Compare it with = or !=.': '請用=或!=比較。'
'problem {0} has no variant': '第{0}題沒有可用的版本'
'problem {0} has {1} variant': '第{0}題有{1}個版本'
'problem {0} has {1} variants': '第{0}題有{1}個版本'
'problem {0} has {1} variant that could be found': '第{0}題只找到{1}個版本'
'problem {0} has {1} variants that could be found': '第{0}題只找到{1}個版本'
'{0}: of {1} draws, {2} {3}': '{0*}：抽取{1}次，其中{2}次{3*}'
'Give draw more values, or add vary: true.': '請給draw更多的值，或加上vary: true。'
'papers {0} and {1} would be equal': '第{0}份與第{1}份試卷會相同'
'{0}, since no problem varies': '{0*}，因為沒有題目會變化'
'Add vary: true or draw to one.': '請為某一題加上vary: true或draw。'
'{0}, since {1}': '{0*}，因為{1*}'
'Ask for at most {0} variants.': '最多只能產生{0}個版本。'
'{0} is already a symbol or a value of this problem': '{0}已是本題的符號或值'
'{0} has {1} values': '{0}有{1}個值'
'{0} is not drawn yet': '{0}尚未抽取'
'Draw a name before those that use it.': '請先抽取一個名稱，再抽取用到它的名稱。'
'a drawn value is one finite number': '抽取的值應為一個有限的數'
'Give each number its own name.': '請為每個數各取一個名稱。'
'a drawn value is one number': '抽取的值應為一個數'
'List numbers and ranges, as in [2, 3, 5..8].': '請列出數字與範圍，例如[2, 3, 5..8]。'
"'{0}' could be a range or a difference": "'{0}'可能是範圍，也可能是相減"
'Write a range with two dots: 1..6.': '範圍請用兩個點表示：1..6。'
"'{0}' is not a range": "'{0}'不是範圍"
'Write one between numbers: 1..6, or 0.2..2 step 0.2.':
  '範圍的兩端應為數字：1..6或0.2..2 step 0.2。'
'a range of fractions needs its step': '分數的範圍須指定間隔'
'Write it as 1/2..3 step 1/2.': '請寫成1/2..3 step 1/2。'
'this range is empty': '此範圍是空的'
'Put the lower end first, and give a positive step.': '請先寫較小的一端，且間隔須為正。'
'this range has {0} values': '此範圍有{0}個值'
'Give at most {0}.': '最多只能有{0}個。'
'far more steps than the example': '步數比範例多很多'
"another number of {0} than the example's {1}": '{0*}的數目與範例的{1}不同'
'another {0} than the example': '「{0*}」與範例不同'
'{0}, unlike the example': '{0*}，但範例並非如此'
'another form of {0} than the example': '{0}的形式與範例不同'
'longer numbers in {0} than the example': '{0}中的數字比範例的長'
'shorter numbers in {0} than the example': '{0}中的數字比範例的短'
'a right answer in spite of the mistake {0}, unlike the example': '犯了錯誤{0}仍得到正確答案，但範例並非如此'
"had the example's own numbers": '與範例的數字相同'
'Give it numbers to vary, or remove vary.': '請給可變化的數字，或刪除vary。'
'Start from another example, or say what may change with draw.': '請換一個範例，或用draw指明哪些值可以變化。'
'A variant is like its example, so that should meet require too.':
  '各版本與範例相似，因此範例本身也應符合require。'
'had {0}': '不符要求，因為{0*}'
'were refused, since {0}': '無法求解，因為{0*}'
"failed the condition '{0}'": "不符合條件'{0}'"
'Loosen it, or give draw more values.': '請放寬條件，或給draw更多的值。'
'true, false or a field that can vary': 'true、false或可變化的欄位'
"this has '{0}', which is in {1} and so differs from paper to paper":
  "此處的'{0}'出自{1}，在各份試卷中並不相同"
'Write {{{0}}} in a text in place of the numbers, or list only other fields under vary.':
  '請在文字中以{{{0}}}取代這些數字，或在vary中只列出其他欄位。'
'{0} is drawn, but the question does not depend on it': '抽取了{0}，但題目與它無關'
'Put {0} in place of a number in a field, or {{{1}}} in the text of a written question.':
  '請以{0}取代某個欄位中的數字，或在問答題的題目中寫{{{1}}}。'

# export
'no font of this format has {0}': '此格式的字型都沒有{0}'
'Write it another way, or in words.': '請換個寫法，或改用文字敘述。'
"TeX cannot name the file '{0}'": "TeX無法使用檔名'{0}'"
'Rename it, or save the sheet with -o.': '請改名，或用-o儲存解答。'
'Install it with: pip install "worked-solver[word]" (in a checkout: pip install ".[word]")':
  '請這樣安裝：pip install "worked-solver[word]"（在原始碼目錄中：pip install ".[word]"）'
'writing Word files needs the extra word': '產生Word檔需要選用套件word'

# exam.py
'The formats are {0}, and only takes papers or keys.': '可用的格式有{0}；only只能是papers或keys。'
"cannot write '{0}' as '{1}'": "無法將'{0}'輸出為'{1}'"
"cannot write 'an exam' as '{0}'": "無法將試卷輸出為'{0}'"
'{0} holds questions and keys together': '{0}會將題目與答案放在一起'
'{0} deals the variants to the students itself': '{0}會自行將各版本分給學生'
'Leave out --{0}.': '請去掉--{0}。'
'jobs is {0}': 'jobs是{0}'
'Give 1 or more.': '請給1以上的數。'
'{0} variants are out of range': '版本數{0}超出範圍'
'Ask for from 1 to the limit of {0}.': '版本數應為1到{0}。'
'Leave out --variants for one each, or ask for more to have spare papers.':
  '去掉--variants即每人一份；也可多產生一些備用。'
'the roster has {0} students, and only {1} variants are asked for': '名單上有{0}位學生，卻只要求{1}個版本'

# exams
'{0} is longer than the {1} characters that Canvas imports': '{0}超過Canvas可匯入的{1}個字元'
'Give it fewer samples, or a text of your own.': '請減少它的樣本，或自行撰寫text。'

# output.py
'this would replace a file that it is made from': '這會覆寫產生它所用的檔案'
"there is no {0} '{1}'": "{0}不能是'{1}'"
'digits is {0}': 'digits是{0}'

# errors.py
'Did you mean {0}?': '你要寫的是{0}嗎？'

# web
'this problem has no numbers to vary': '這一題沒有可變化的數據'
'Choose another problem.': '請換一題。'
"there is no format '{0}'": "沒有'{0}'這種格式"
'these rows have a class and no coordinates': '這幾行只有類別，沒有座標'
'Type a row as 1, 2, apple.': '每行請寫成「1, 2, 蘋果」的形式。'
"the column '{0}' may only number the rows": "'{0}'這一欄可能只是序號"
'Leave it out, or rename it.': '請刪去該欄，或將它改名。'
"in row {0}, '{1}' could be one cell or two": "第{0}行的'{1}'可能是一項，也可能是兩項"
"Put a comma between all cells, and no space beside a number in a class's name.": '請在各項之間都加逗號，類別名稱中的數字旁不要留空格。'
'the other rows have {0} cells, and row {1} has {2}': '其餘各行有{0}項，而第{1}行有{2}項'
'Give every sample the same number of coordinates.': '請給每個樣本寫同樣多的座標。'
'this was stopped after {0} seconds': '計算超過{0}秒，已停止'
'Make the problem smaller, or download its file and use the command.': '請縮小題目的規模，或下載題目檔後用命令列求解。'
'row {0} has no class': '第{0}行沒有類別'
'the first row could be the header or a sample': '第一行可能是標題列，也可能是樣本'
'Choose which, below the table.': '請在表格下方選擇。'
