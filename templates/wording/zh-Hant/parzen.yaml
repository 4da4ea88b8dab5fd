title: Parzen窗估計
summary: 以方形窗、常態窗或三角窗估計機率密度，以及建立在此估計上的貝氏決策。
about: 樣本附有類別時，每一類各自估計，測試點判給事前機率與密度估計值乘積最大的類別。多維時，窗函數為各坐標窗函數的乘積。未給`query`時，答案為`formula`，樣本至多40個，超過則為null。一維的方形窗與三角窗會求出`boundaries`，其他情形下為null。樣本數與測試點數的乘積至多為6000。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  volume-omitted: 加總後沒有除以窗的體積
  power-omitted: 直接把窗寬當成體積，沒有取次方
  sd-for-variance: 把窗寬當成常態窗的變異數
  count-omitted: 加總後沒有除以樣本數
  edge: 對恰在窗邊界上的樣本採用相反的約定
  half-width: 讓方形窗向兩側各延伸一個窗寬，而不是半個窗寬
  constant-omitted: 漏掉常態窗的常數係數
  all-counted: 各類加總後除以全部的樣本數，而不是該類的樣本數
  priors-ignored: 把事前機率當成相等

fields:
  samples: 樣本點。若給`labels`，則用於分類。
  data: 與題目檔放在一起的CSV或xlsx檔。若給`label`，則用於分類。
  query: 要估計密度的點，或這些點的清單。
  window: 令u = (x - xi)/h，依序為：|u|不超過1/2時取1；標準常態密度；max(0, 1 - |u|)。
  width: 窗寬h，可以是符號。它是方形窗的邊長、常態窗的標準差，或三角窗底邊的一半。
  edge: 恰在方形窗邊界上的樣本是否算在窗內。
  priors: 清單，或依類別名稱寫成的對照表。預設為各類樣本所占的比例。

values:
  volume: 窗的體積
  priors: 各類別的事前機率
  u: 各測試點相對於各樣本的位移（以窗寬為單位）
  windows: 各樣本的窗函數在各測試點的值
  sums: 各測試點的窗函數值總和（有多個類別時分別加總）
  density: 各測試點的密度估計值
  densities: 各測試點上各類別的密度估計值
  scores: 各測試點上各類別事前機率與密度估計值的乘積
  formula: 密度估計的函數式（有多個類別時每類一個）
  thresholds: 數線上決策改變的位置
  regions: 數線上各區間的決策

ask:
  u: 測試點{{points}}相對於各樣本的位移（以窗寬為單位）
  windows: 各樣本的窗函數在{{points}}處的值
  sums: 在{{points}}處的窗函數值總和
  density: 在{{points}}處的密度估計值
  densities: 各類別在{{points}}處的密度估計值
  scores: 各類別在{{points}}處的事前機率與密度估計值的乘積
  estimates: {one_class: 密度估計的函數式, classes: 各類別密度估計的函數式}
  rule: 決策法則

window: {box: 方形窗, normal: 常態窗, triangle: 三角窗}
otherwise: 其他

question:
  one_class: 以Parzen窗法估計機率密度，窗寬為{{width}}，令{{u}}，窗函數採用{{window}}：
  classes: 以Parzen窗法估計各類別的條件機率密度，窗寬為{{width}}，令{{u}}，窗函數採用{{window}}：
  priors: 依最小錯誤率的貝氏法則分類，事前機率為{{priors}}。
  frequencies: 依最小錯誤率的貝氏法則分類，以各類樣本所占的比例為事前機率。

edge:
  inside: 恰在窗邊界上的樣本，算在窗內。
  outside: 恰在窗邊界上的樣本，不算在窗內。
tied:
  none: 平手時不作決策。
  lowest: 平手時取編號最小的類別。
  highest: 平手時取編號最大的類別。
beyond: 數線兩端所有窗以外的部分不予考慮。

derivation:
  title: 方法的推導
  text: 樣本落在體積為$V$的小區域內的機率，約為該處的密度乘以$V$。若$N$個樣本中有$k$個落在其中，此機率約為$k/N$，故密度約為$k/(NV)$。採用方形窗時，$k$就是窗函數值的總和。將方形窗換成任何非負且積分為1的窗函數，所得的估計仍是機率密度函數。

estimate:
  one_class:
    title: 估計公式
    text: 以$N = {{count}}$個樣本為中心各放一個窗，正規化使其積分為1，再取平均：
  classes:
    title: 估計公式
    text: 以類別$\omega_j$的$N_j$個樣本為中心各放一個窗，正規化使其積分為1，再取平均：
  volume:
    one: 一維時，窗的體積即為窗寬。
    other: 在{{count}}維空間中，窗的體積為

priors:
  given: {title: 事前機率, text: 由題目給定。}
  counted: {title: 事前機率, text: 取各類樣本所占的比例。}

shares:
  first:
    title: 窗函數值
    text: 對每個樣本，先求{{point}}以窗寬為單位的位移{{u}}，再求窗函數值。
  again:
    title: 窗函數值
    text: 同理，對{{point}}求出各{{u}}：
  example: 以第一個樣本為例：
  zeros: 窗函數值為0的樣本不列出。

on_edge:
  inside:
    one: 當{{point}}時，樣本{{samples}}恰在窗的邊界上，依約定計入；若採另一種約定，會少算1個。
    other: 當{{point}}時，樣本{{samples}}恰在窗的邊界上，依約定計入；若採另一種約定，會少算{{count}}個。
  outside:
    one: 當{{point}}時，樣本{{samples}}恰在窗的邊界上，依約定不計入；若採另一種約定，會多算1個。
    other: 當{{point}}時，樣本{{samples}}恰在窗的邊界上，依約定不計入；若採另一種約定，會多算{{count}}個。

add:
  one_class:
    box: 窗函數值的總和即為落在窗內的樣本數：
    smooth: 將窗函數值加總：
  classes:
    box: 依類別加總，即得各類落在窗內的樣本數：
    smooth: 將窗函數值依類別加總：

decide:
  title: 決策
  text: 事後機率正比於事前機率與密度的乘積，故比較這些乘積在{{point}}處的值即可。
  winner: 其中以{{verdict}}的乘積最大。
  empty: 沒有任何窗涵蓋{{point}}，各類別在該處的估計值都是0。須加大窗寬才能區分類別。

others:
  title: 其餘各點
  text: 同理可得：

formula:
  written: {title: 窗函數的總和, text: 代入樣本與窗寬：}
  too_long:
    title: 窗函數的總和
    text: 總和中每個樣本各有一項，項數太多，不逐一寫出，可逐點計算。
  box:
    title: 分段計算
    text: 窗函數在距樣本{{reach}}以內為1，故總和即為涵蓋該點的窗數，只可能在窗的端點改變。在下列區間之外，其值為0。
  triangle:
    title: 分段計算
    text: 窗函數在樣本左側長度{{reach}}的區間內由0線性升至1，在右側對稱地降回0，故總和在各窗的端點與頂點之間為線性。在下列區間之外，其值為0。

regions:
  straight:
    title: 數線上的決策
    text: 在每個區間比較事前機率與密度估計的乘積$g_j$，若兩者相交，則在交點再分段。區間的端點須直接代入密度估計來比較。
  empty: 在沒有任何窗涵蓋之處，各類別的估計值都是0，彼此平手。
  curved:
    title: 決策邊界
    text: 在決策邊界上，事前機率與密度估計的乘積中最大的兩個相等。此處的邊界沒有簡便的式子，故逐點套用法則。

table:
  sums: 總和
  density: 密度估計值
  densities: 各類別的估計值
  scores: 乘以事前機率
  stretch: 區間
  covering: 涵蓋此處的窗
  greatest: 最大者

answer:
  rule: 將{{x}}判給使{{score}}最大的類別。
  regions: 數線上的決策如下：
  region: 當{{where}}時：{{verdict}}
  too_long: 密度估計為各正規化窗函數的平均，每個樣本各有一項。

check:
  area: 機率密度曲線下的面積應為1。將密度估計各段的長度乘以平均高度後加總，得
  box: 以該點本身為中心作一個邊長為{{h}}的方形窗，計算落在其中的樣本數，所得的估計值相同。
  triangle: 不作縮放：窗內每個樣本的貢獻為{{h}}減去它與該點的距離（多維時各坐標分別計算再相乘），所得的估計值相同。
  normal: 此估計也是以各樣本為平均數、{{h}}為標準差的常態密度的平均。由距離平方直接計算，結果相同。
  at_samples: 以一個樣本點檢驗，代入函數式也得到此值。
  with_values: 取{{values}}。
  place: {one_class: '當{{point}}時', classes: '當{{point}}時，就{{name}}而言'}
  all: '{{place}}：'
  near:
    one: '{{place}}，窗內只有{{samples}}：'
    other: '{{place}}，窗內有{{samples}}：'
  none: '{{place}}，窗內沒有樣本：'

figure:
  samples: 樣本
  estimate: 密度估計
  of_class: '{{name}}的估計'
  windows: 各樣本的貢獻
  boxes: 樣本的窗
  around_query: 以測試點為中心的窗
  contour: 等高線
  line: 密度估計曲線，下方為樣本。
  weighted: 各類別的密度估計乘以事前機率，下方為樣本。判給曲線最高的類別。
  squares: 以各樣本為中心的窗。一點的密度估計值與涵蓋它的窗數成正比。
  contours: 樣本與密度估計的等高線。
  regions: 樣本與各類別的決策區域。

worksheet:
  form:
    piecewise: >-
      填以{{variables}}表示的式子，可使用窗函數φ；分段時寫成「1/8, 1 < x < 3; 0, 其他」。有多個類別時每類另起一行：formula[1]、formula[2]，依此類推。
