# The sentences of a report on a student's work, and of a blank work file.
# Here 行 is a line of the work file. A row of a matrix is still 列.
report:
  title: {titled: '批改結果：{{title}}', untitled: 批改結果}
  student: 學生：{{text}}。
  variant: 題目版本：{{text}}。
  title_line: 第{{line}}行（{{text}}）視為標題。

  first_error: 第一個錯誤：
  another_error: 另一個錯誤：
  more_errors: {one: 另有1行錯誤。, other: '另有{{count}}行錯誤。'}
  should_be:
    key: '{{name}}應為{{right}}，而不是{{written}}。'
    own: 依你前面的數值，{{name}}應為{{right}}，而不是{{written}}。
  more_entries: {one: 另有1項錯誤。, other: '另有{{count}}項錯誤。'}
  only_wrong: '{{name}}有誤。'
  absent:
    ended: 疊代在{{name}}之前就已結束。
    key: 參考答案中沒有{{name}}。
    own: 依你前面的數值，不會有{{name}}。
  length:
    one: 應有1項，你寫了{{written}}項。
    other: 應有{{count}}項，你寫了{{written}}項。
  no_factor:
    any: 寫成它的任何倍數都可以，但你的答案並不是它的倍數。
    positive: 寫成它的任何正倍數都可以，但你的答案並不是它的正倍數。
  at_or_before: 由於你沒有寫出{{unwritten}}，只能確定錯誤出在{{name}}或更早的步驟。
  same_slip: 如果前一個錯誤也出在那裡，請補寫該行，這樣就只會算錯一次。
  reversed: 你的{{name}}與參考答案方向相反，因此兩個類別所在的一側互換了。
  close: 你的答案很接近。如果是用四捨五入後的值算出來的，請把那一行也寫出來。
  mistake:
    first: 若{{mistake}}，就會得到你的答案。
    guess: 單憑決策結果難以判斷原因，不過若{{mistake}}，就會得到你的答案。
    also: 若{{mistake}}，也會得到同樣的答案。
    convention: 這是其他教科書的慣例，可在題目檔中以「{{field}}」選用。
  after:
    correct:
      one: 此後各行都正確。
      other: 最後一個錯誤之後，各行都正確。
    follows:
      one: 此後各行沿用你的數值，推算都無誤。
      other: 最後一個錯誤之後，各行沿用你的數值，推算都無誤。
    trivial: 但這個錯誤使後續的計算只剩下零，因此那幾行不給分。
  mended:
    one: 訂正這個錯誤後，結果如下：
    other: 訂正這些錯誤後，結果如下：

  hint:
    at: 第一個錯誤出在第{{line}}行的{{name}}。
    at_or_before: 第一個錯誤出在第{{line}}行的{{name}}或更早的步驟。若要縮小範圍，請再寫出{{unwritten}}。

  all_right: 每一行都正確。
  none_wrong: 能夠判定的各行都沒有錯誤。
  drift: 有些值與精確解不同，但只是計算過程中四捨五入造成的。
  from_earlier_part: 有些值與參考答案不同，這是因為沿用了你在前面小題算錯的結果。
  empty: 本題未作答。
  by_hand: 本題由人工批改。
  undecided: '{{name}}無法判定：{{why}}。'
  some_undecided:
    one: 有1個值無法判定，不算答對。
    other: 有{{count}}個值無法判定，不算答對。
  unread: {one: 有1行無法解讀。, other: '有{{count}}行無法解讀。'}
  unread_line: 第{{line}}行：{{why}}
  unanswered: 尚未作答：{{names}}。

  table: {line: 行號, name: 名稱, read: 解讀為, verdict: 判定, step: 步驟, meaning: 內容, marks: 得分}
  range: '{{first}}至{{last}}'
  entry: '{{position}} {{value}}'
  verdict: {correct: 正確, follows: 推算無誤, wrong: 錯誤, undecided: 無法判定, because: '{{verdict}}：{{why}}'}
  reason:
    times: 為參考答案的{{factor}}倍
    factor: 依你所取的倍數
    trivial: 由零值算得
    rounding: 你四捨五入造成的誤差
    unwritten_rounding: 未寫出的步驟四捨五入造成的誤差
    table: 查$\Phi$值表而得
    other_form: 不等式的個數與參考解答不同，請以人工比較兩個區域
    few_digits: 有效數字太少，請至少寫兩位
    few_digits_before: 前面某個值的有效數字太少
    dead_end: 由你前面的數值推算不到這一步
    endless: 疊代不會結束，此值視你在何處停止而定
    no_value: 參考答案中沒有這樣的式子
    too_long: 推算所需的時間太長

  marks: 得分：
  total: 總分
  earned: '{{earned}}分（滿分{{out_of}}分）。'
  left_by_hand: 尚有{{marks}}分待人工批改。
  share:
    plain: '{{earned}} / {{out_of}}'
    implied: '{{earned}} / {{out_of}}（由後續步驟推知）'
    by_hand: 人工批改／{{out_of}}

# Why a line cannot be read. {{name}} and {{text}} are the line's two halves, as typed.
unread:
  no_name: '{{text}}缺少名稱。請寫成「名稱：值」；若是接續上一行，請縮排；若是註解，請在開頭加上#。'
  name: 本題沒有{{name}}這個值。可用的名稱有{{options}}。
  near_name: 本題沒有{{name}}這個值。你要寫的是{{options}}嗎？
  which: '{{name}}代表不只一個值。請指明其中一個，例如{{options}}。'
  position: 沒有{{name}}這一項。位置從1開始算。
  twice: 第{{other}}行給了{{name}}另一個值，請只保留其中一個。
  no_heading: 這一行不在任何題號之下。請在它的上方另起一行，寫上{{options}}其中之一。
  heading: 沒有{{word}}這一題或這一小題。請使用{{options}}其中之一。
  syntax: '{{text}}不是數字、式子或清單。請檢查是否漏了括號、逗號或運算符號。'
  word: '{{word}}在此處沒有意義。其他值的名稱請代入數字，註解前請加上#。'
  variable: 此處沒有變數{{word}}，請使用{{options}}。
  brackets: '{{text}}有兩種解讀方式。請加上括號，例如(1/2)x、1/(2x)或e^(-2x)。'
  comma: '{{word}}可能是一個數，也可能是兩個數。小數請用小數點，清單中的逗號後面請加空格。'
  twice_in_one: '{{text}}可能是乘積，也可能是同一個值寫了兩次。請在兩者之間加上*或=。'
  clusters: '無法將{{text}}讀成分群結果。請將每一群的樣本編號寫在一對大括號內，如{1, 4}, {2, 3}。'
  one_value: '{{text}}應該只有一個值。小數請用小數點，且不要加千分位符號。'
  chain: '{{text}}中有等號的兩邊不一致。請將每個值各寫一行。'
  polynomial: 這不是λ的多項式。請寫成「λ^2 - 5λ + 6」或「1, -5, 6」的形式。
  not_real: '{{text}}不是有限的實數。請檢查是否除以零，或對負數開根號、取對數。'
  too_large: '{{text}}太大，無法計算，請寫得簡單一些。'
  too_slow: 解讀前面各行所需的時間太長，請將那幾行寫得簡單一些。
  class: '{{word}}不是類別。請寫出類別的名稱或編號：{{options}}。'
  truth: '{{word}}既不是yes（是），也不是no（否）。'

answer: {undecided: 不確定}

worksheet:
  how: 請將每個值寫在對應的冒號後面，可寫精確值，或取至少兩位有效數字。每個答案都必須填寫，中間步驟則可自行斟酌：寫出步驟有助於找出錯在哪裡，算錯之後也還能得到部分分數。較長的值可以換行，縮排後接著寫。
  answer: 答案：{{what}}。{{form}}
  step: 步驟：{{what}}。{{form}}
  by_hand: 本題請在紙上作答。
  figure: 示意圖請畫在紙上。
  form:
    numbers: {one: 填一個值。, other: '填{{count}}個值，以逗號隔開。'}
    matrix: 共{{rows}}列，每列{{columns}}個值，每寫完一列加一個分號。
    iterated: 依疊代的順序全部寫出，或以{{name}}[1]、{{name}}[2]等分別寫出。
    truths: 依序各填yes或no，也可填「是」或「否」。
    truth: 填yes或no，也可填「是」或「否」。
    one_of_many: 任寫一個符合條件的即可，各數之間以逗號隔開；若沒有，請填none或「無」。
    function: 填以{{variables}}表示的式子。
    polynomial: 填λ的多項式，或自首項係數1起依降冪填各項係數。
    piecewise: 填以{{variables}}表示的式子；分段時寫成「1/8, 1 < x < 3; 0, 其他」。
    boundaries: 每條邊界各寫成{{variables}}的方程式；若沒有，請填none或「無」。
    inequalities: 寫成{{variables}}的不等式，以逗號隔開，每寫完一個類別加一個分號。
    cuts: 全部寫出，以逗號隔開；若沒有，請填none或「無」。
    regions: 由左到右填出各區間的決策（{{classes}}）。
    decision: 每個點各填一個類別（{{classes}}）；若平手，請填tie或「不確定」。
    ranking: 填樣本編號，不同測試點之間以分號隔開。
    sample_set: 填樣本編號；若沒有，請填none或「無」。
    partition: 每一群的樣本編號寫在一對大括號內，如{1, 4}, {2, 3}，順序不拘。若寫群中心，其順序須與此一致。
