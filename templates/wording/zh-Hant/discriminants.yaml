title: 判別函數
summary: 由給定的判別函數分類，含決策邊界、各類別的區域與不確定區域。
about: 只有一個函數時，依其正負號區分兩個類別。有多個函數時須給定`rule`，最多12個類別。不論`ties`為何，不確定區域內的點都不作決策。`regions`對每個類別列出在其區域內皆為正的函數。常數函數不構成決策邊界。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  dji-not-negated: 兩個類別對調時，該對類別的判別函數未變號
  votes-counted: 選了勝出次數最多的類別，但它並未勝過其餘每個類別
  maximum-taken: 取了函數值最大的類別，但本法則應依正負號判別
  others-unchecked: 見到第一個為正的函數就作決策，未檢查其餘函數是否為負
  least-taken: 取了函數值最小的類別，而不是最大的
  sides-swapped: 把正側判給了另一個類別
  constant-omitted: 漏掉了常數項

fields:
  functions: 判別函數，各寫成式子，或寫成權重`{w, w0}`、`{W, w, w0}`。可寫成清單，或命名為`d1`、`d2`等或`d12`、`d13`、`d23`等，清單與`scores`也依此順序。可用`d21`取代`d12`。
  rule: 多個函數的決策法則：取最大者、取唯一為正者，或取勝過其餘每個類別者。
  dimension: 坐標的個數，於函數中未出現最後一個坐標時使用。一維時請寫`x`而非`x1`。
  names: 依序給定各類別的名稱。
  ties: 決策邊界上的點歸入相鄰的哪一個類別。

values:
  boundaries: 決策邊界
  regions: 以不等式表示的各類別區域
  scores: 各測試點的判別函數值

ask:
  scores: 測試點{{points}}的判別函數值

question:
  functions:
    one: 類別{{classes}}的判別函數如下。
    other: 類別{{classes}}的判別函數如下。
  weights: '{{form}}，其中{{weights}}'

rule:
  sign: '{{function}}為正時判為{{first}}，為負時判為{{second}}。'
  max: 判為判別函數值最大的類別。
  one-vs-rest: 每個函數將所屬類別與其餘類別分開：當${{d}}_i(\mathbf{x})$為正且其餘函數皆為負時，判為$\omega_i$。
  pairwise: 每個函數將一對類別分開：當對其餘每個類別$\omega_j$皆有${{d}}_{ij}(\mathbf{x}) > 0$時，判為$\omega_i$。

ties:
  none: 位於區域邊界上的點不作決策。
  lowest: 各區域包含其邊界，共同邊界上的點判為編號最小的類別。
  highest: 各區域包含其邊界，共同邊界上的點判為編號最大的類別。

written_out:
  title: 寫出判別函數
  text: 代入權重並展開。

boundaries:
  given:
    title: 決策邊界
    text: 決策只可能在判別函數為零之處改變。
  max:
    title: 決策邊界
    text: 兩個類別只可能在其判別函數相等之處相鄰，故令差${{d}}_{ij}(\mathbf{x})$為零即得決策邊界。若某處另有函數的值更大，則邊界在該處沒有作用。
  between: '{{classes}}之間：{{equation}}'
  rest: '{{classes}}與其餘類別之間：{{equation}}'
  constant:
    one: '{{functions}}為常數，不構成決策邊界。'
    other: '{{functions}}皆為常數，不構成決策邊界。'

regions:
  sign:
    title: 各類別的區域
    text: 兩個類別各占決策邊界的一側。
  max:
    title: 各類別的區域
    text: 某類別的函數須大於其餘每個函數，由此決定與它有關的各個差的正負號。
    derivation: 每一點都有最大的函數值，故各區域連同邊界填滿整個空間，沒有不確定區域。
  one-vs-rest:
    title: 各類別的區域
    text: 所屬類別的函數須為正，其餘函數須皆為負。
    derivation: 函數為正表示該點屬於對應的類別，故多個函數為正時結論互相矛盾，皆不為正時則不屬於任何類別。
  pairwise:
    title: 各類別的區域
    text: 由於${{d}}_{ji}(\mathbf{x}) = -{{d}}_{ij}(\mathbf{x})$，對下標在前的類別，函數須為正；對下標在後的類別，函數須為負。
    derivation: 每個函數只涉及兩個類別，與其他類別無關。不可能有兩個類別都勝過其餘所有類別，但可能每個類別都輸給某個類別。
  empty:
    one: 沒有任何點滿足{{classes}}的所有不等式，故其區域為空集合。
    other: '{{classes}}的聯立不等式皆無解，故其區域為空集合。'

scores:
  title: 判別函數值
  text: 將坐標代入判別函數。
  at: 當{{point}}時：
  all: 對各點作同樣的計算，結果如下表。

decide:
  title: 決策
  text: 依法則由這些函數值作決策。
  turned: 對下標在後的類別，利用${{d}}_{ji}(\mathbf{x}) = -{{d}}_{ij}(\mathbf{x})$。
  greatest: 當{{point}}時，{{facts}}最大，故判為{{verdict}}。
  signs: 當{{point}}時，{{facts}}，故判為{{verdict}}。
  edge:
    open: 當{{point}}時，{{facts}}。此點位於{{verdict}}區域的邊界上而不在其內部，故不作決策；若區域包含邊界，則判為該類別。
    closed: 當{{point}}時，{{facts}}。此點只在一個區域的邊界上，故判為{{verdict}}；若區域不含邊界，則不作決策。
  several: 當{{point}}時，{{functions}}同時為正，故此點位於不確定區域。
  no_class: 當{{point}}時，沒有任何函數為正，故此點位於不確定區域。
  beaten: 當{{point}}時，沒有任何類別勝過其餘所有類別：{{losses}}。故此點位於不確定區域。
  loses: '{{loser}}輸給{{winner}}'

table:
  signs: 正負號條件
  inequalities: 不等式
  indefinite: 不確定區域

answer:
  where_greatest: 各邊界只在沒有其他判別函數的值更大之處，才真正分隔這兩個類別。
  boundaries:
    one: 決策邊界為：
    other: 各決策邊界為：
  regions: 滿足某類別的所有不等式時，判為該類別：
  region:
    plain: '{{name}}：{{inequalities}}'
    solved: '{{name}}：{{inequalities}}，即{{intervals}}'
    empty: '{{name}}：{{inequalities}}，無解'
  elsewhere: 其餘的點位於決策邊界上或不確定區域內。
  indefinite: '{{point}}位於不確定區域，不作決策。'
  edge: '{{point}}位於不確定區域的邊界上，不作決策。'

check:
  inner: 取滿足某類別不等式的一點，直接代入判別函數並依法則決策，所得正是該類別。
  general: 各決策邊界的權重與對應各項相乘後加總，仍得原來的函數。
  query: 改以權重向量與對應各項的內積計算，在{{point}}處所得的函數值相同。
  differences: 將{{point}}代入各決策邊界方程式的左式，所得正是函數值之差。

figure:
  signs: 各決策邊界、函數在其兩側的正負號，以及各類別的區域。
  max: 各決策邊界、函數之差在其兩側的正負號，以及各類別的區域。
  idle: 另一類別的函數值更大
  indefinite: 不確定區域（IR）
  indefinite_mark: IR
  axes: 供作圖用的坐標平面。
