based_on: bayes-threshold
title: 尼曼-皮爾森決策法則
summary: 固定一個類別的錯誤機率，並使另一個類別的錯誤機率最小的決策法則。
about: 求得的是真正的概似比區域，不一定是半直線。只剩一個未知數且其方程式有封閉解時，結果為精確值（可含常態分位數）；否則以數值方法求得，解答中會註明。概似比為常數時，解答會列出隨機化法則的機率`share`，並以錯誤機率相同的一種切法作答。若在較低的水準下另一類的錯誤機率已是0，便以該法則作答，此時沒有`ratio`。使用符號時，概似比在兩密度重疊之處須為單調、常數或對稱。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  other-error-fixed: 固定的是另一個類別的錯誤機率
  wrong-tail: 把給定的水準當成判對的機率，而非錯誤機率
  alpha-halved: 像求雙尾區間那樣把給定的水準減半
  power-for-error: 把判對的機率當成錯誤機率
  sd-for-variance: 把標準差與變異數弄混
  sides-swapped: 把兩側的決策對調（例如不等號該變向而未變向）
  ratio-inverted: 把概似比的分子與分母顛倒

fields:
  densities: 兩個密度函數，寫成清單，或依類別名稱寫成對照表。寫法與`bayes-threshold`相同。
  fix: 要固定錯誤機率的類別，寫名稱或編號。
  alpha: 該類別的錯誤機率。須介於0與1之間，且與兩端至少相差1e-15。

values:
  quantile: 決定此法則的標準常態分位數
  half_width: 對稱中心到各門檻的距離
  share: 概似比等於其門檻時判為$\omega_2$的機率
  power: 檢定力

ask:
  thresholds: $x$的決策門檻

entering:
  quantile: 分位數請取正值。

question:
  rule: 採用尼曼-皮爾森決策法則，將{{own}}的樣本誤判為{{other}}的機率{{held}}固定為{{alpha}}。

convention:
  flat: 概似比為常數的區間必須分給兩類時，只在一點切開，並使門檻的個數最少；若兩種切法的個數相同，則右側判為$\omega_2$。

lemma:
  title: 決策法則
  text: 由尼曼-皮爾森引理，欲使另一類的錯誤機率{{free}}最小，應在概似比$l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$大於門檻{{theta}}時判為$\omega_1$，而此門檻須使{{held}}等於{{alpha}}。過程中不需要事前機率與損失。
  derivation: 理由如下。以{{theta}}為拉格朗日乘數，並以$\mathcal{R}_1$表示$\omega_1$的決策區域。{{held}}固定時，使{{free}}最小等同於使下式最小：$$\varepsilon_1 + {{theta}} \varepsilon_2 = 1 + \int_{\mathcal{R}_1} ({{theta}} \, p(x \mid \omega_2) - p(x \mid \omega_1)) \, dx$$當$\mathcal{R}_1$恰由使被積分函數為負的$x$組成時，積分最小，即得上述法則。

shape:
  title: 概似比
  text: 將第一個密度函數除以第二個。
  rises: 它隨$x$遞增。
  falls: 它隨$x$遞減。
  level: 它與$x$無關，故樣本無法提供任何關於類別的資訊。
  by_sign: 由導數的正負可知它在何處遞增、何處遞減。
  by_interval: 分區間討論，並由導數的正負判斷增減。
  numerical: 只以小數表示的極值點，是以數值方法求得的。

trend:
  rises: 遞增
  falls: 遞減
  level: 為常數
  only: 只有{{name}}的樣本
  gap: 不會有樣本

table: {trend: 增減情形, thresholds: 決策門檻, tied: 整個區間判為}

equation:
  crossing:
    title: 決策門檻
    text: 概似比只在一點{{unknown}}通過{{theta}}，故決策法則為：{{rules}}。
  mirror:
    title: 對稱中心到門檻的距離
    text: 概似比對稱於{{centre}}，故在其兩側相同距離{{unknown}}處通過{{theta}}。決策法則為：{{rules}}。
  flat:
    title: 分割點
    text: 設在{{unknown}}切開，則決策法則為：{{rules}}。

solving:
  condition: 因此條件{{goal}}即為
  rearrange: 移項
  moves: '{{moves}}，可得'
  root: 滿足{{where}}的根為
  quadratic: 由公式解，滿足{{where}}的根為
  back: 符合題意的根為{{u}}，取對數得
  quantile: 常態密度左右對稱，故兩尾可用同一個分位數。查$\Phi$的數值表得
  then: 故
  by:
    quantile: 解出$\Phi$再取反函數：
    tangent: 解出反正切再取反函數：
    symmetry: 由密度函數的對稱性，兩邊可寫成同一個遞增函數的值，故其自變數相等：
    inspection: 滿足{{where}}的根只有一個，代入驗證可知它是
    numerical: 滿足{{where}}的根只有一個。未能找到封閉解，故以數值方法求得

trials:
  title: 以試誤法求{{theta}}
  text: 給定{{theta}}，在各區間解$l(x) = {{theta}}$可得決策門檻，再積分可得錯誤機率。{{theta}}愈大，$\varepsilon_1$愈大而$\varepsilon_2$愈小，故可逐次嘗試，直到{{goal}}。
  numerical: 未能找到封閉解，故以數值方法逐步縮小範圍，直到{{goal}}，得
  exact: 使條件{{goal}}恰好成立的是

edge:
  title: 概似比的門檻
  text: 隨著{{theta}}增大，各區間依概似比由小到大陸續改判為$\omega_2$。條件{{goal}}恰在某個區間改判完畢時成立，此時的決策法則為：{{rules}}。
  span: 概似比不會取{{low}}與{{high}}之間的值，故其間任何{{theta}}都得到同一個法則。在此取

flat:
  title: 概似比為常數的區間
  text: 當{{where}}時，概似比恆為{{ratio}}。{{theta}}越過此值時，整個區間同時由$\omega_1$改判為$\omega_2$，錯誤機率因而跳過了條件{{goal}}。
  randomised: 故此區間必須分給兩類。隨機化法則在此區間以某個機率判為$\omega_2$，使{{goal}}。此機率等於尚待補足的差額除以整個跳躍量：
  arbitrary: 在此區間中任取機率占此比例的一部分判為$\omega_2$，錯誤機率也相同，故取法是任意的。

slack:
  title: 不必達到給定的水準
  text: 凡{{other}}的密度為正之處都判為該類別。此時{{free}}為0，不可能再小，而{{held}}仍不超過{{alpha}}。再增大{{held}}並無好處，故此即所求的法則。

read_off:
  title: 概似比的門檻
  text: 在上面求得的門檻處，概似比恰等於{{theta}}。

power:
  title: 檢定力
  text: 檢定力就是{{other}}的樣本被正確辨識的機率。

answer:
  lead:
    ratio: 概似比的門檻為
    errors: 兩類的錯誤機率為
  flat: 概似比在某個區間上為常數，故最佳法則並不唯一，以下是其中之一。
  edge: 決策法則是唯一的，但概似比的門檻不唯一。
  slack: 不超過給定的水準即可使另一類的錯誤機率為0，故該水準在此只是上限。

check:
  slack: 在每個區域各取一點，計算兩類的密度。凡{{name}}的密度為正之處，都判為{{name}}。
  with_ratio: 此法則的概似比門檻為{{theta}}。
  least: 任何法則的$\varepsilon_1 + {{theta}} \varepsilon_2$都不小於$p(x \mid \omega_1)$與${{theta}} \, p(x \mid \omega_2)$中較小者的積分，數值積分得{{least}}。所求的法則恰好達到此下界，故{{held}}相同的法則不可能有更小的{{free}}。

figure:
  densities: 各類別的密度函數，以及各區域的決策。兩種斜線部分的面積分別是兩類的錯誤機率。
