title: 廣義線性判別函數
summary: 將多項式等函數寫成特徵的線性組合，並求其項數。
about: 給定`dimension`與`degree`可求項數，給定`function`可求權重向量。預設的特徵為所有單項式，次數高者在前，1在最後。最多列出300項，更多時只求項數。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  constant-uncounted: 未計入常數項
  products-omitted: 未計入不同坐標的交叉項
  lower-degrees-omitted: 只計入最高次的項
  products-halved: 像寫對稱矩陣那樣把交叉項的係數取了一半

fields:
  function: 判別函數，寫成式子，或寫成各坐標的權重`{w, w0}`、`{W, w, w0}`。
  dimension: 坐標的個數。只求項數時可為符號。
  degree: 單項式的最高次數，最大為64。預設為函數的次數。
  features: 用來取代單項式的式子，如`[x1^2 + x2^2, x1, 1]`。函數須為它們的線性組合。
  names: 兩個類別的名稱，正側的類別在前。

values:
  terms: 項數
  features: 特徵向量$\mathbf{y}$
  w: 權重向量$\mathbf{w}$
  scores: 各測試點的函數值

ask:
  w: 此函數的線性形式$\mathbf{w}^T\mathbf{y}$中的權重向量$\mathbf{w}$
  mapped: 測試點{{points}}映射後的特徵
  scores: 測試點{{points}}的函數值

question:
  function: 設判別函數為{{function}}，為正時判為{{first}}，為負時判為{{second}}。
  weights: '{{form}}，其中{{weights}}'
  features: 廣義線性判別函數的特徵取為{{features}}。
  monomials: 樣本的維度為{{dimension}}。取次數不超過{{degree}}的所有單項式組成特徵向量$\mathbf{y}$，將此函數化為廣義線性判別函數。
  polynomial: 設判別函數為{{dimension}}維樣本的{{degree}}次一般多項式，以其各單項式作為廣義線性判別函數的特徵。

convention:
  counted: 常數項也算一項。
  order: 單項式依次數由高到低排列，常數1在最後，同次者依各因式的字典順序排列。
  lowest: 決策邊界上的點判為$\omega_1$。
  highest: 決策邊界上的點判為$\omega_2$。

terms:
  own:
    title: 項數
    text: 每個給定的特徵對應一項與一個權重。
  monomials:
    title: 項數
    text: 由$n$個坐標構成的單項式，凡次數不超過$r$者都各占一項，各有一個權重。
  derivation: 這樣的單項式是$r$個因式的乘積，每個因式是某個坐標或1。從這$n + 1$個元素中重複選取$r$個，相當於將$r$個球與$n$個隔板排成一列。

listed:
  own:
    title: 特徵向量
    text: 特徵依給定的順序排列。
  monomials:
    title: 特徵向量
    text: 依次數由高到低列出各單項式。

weights:
  title: 權重向量
  text: 取各特徵的係數為權重，未出現者權重為0，函數即可寫成$\mathbf{w}^T\mathbf{y}$。
  boundary: 函數對$\mathbf{y}$是線性的，故在特徵空間中，決策邊界是以$\mathbf{w}$為法向量的超平面。

mapping:
  title: 特徵映射
  text: 將坐標代入每個特徵。
  at: 當{{point}}時：
  all: 對各點作同樣的計算，結果如下表。

classify:
  title: 決策
  text: 將點映射為特徵，再與權重向量作內積，依其正負號決策。

table:
  feature: 特徵
  weight: 權重
  mapped: $\mathbf{y}$
  score: $\mathbf{w}^T\mathbf{y}$

answer:
  weights: 取{{features}}，權重向量為
  intervals: '{{name}}的區域為{{intervals}}。'
  empty: 函數處處不取{{name}}所對應的正負號，故該類別的區域為空集合。

check:
  terms: 從最高次起分別數出各次單項式的個數，再加總。
  features: 逐一數出特徵的個數。
  w: 權重向量與特徵向量作內積，仍得原來的函數。
  mapped: 將{{point}}代入各特徵之和，等於映射後各分量之和。
  scores: 將{{point}}直接代入原函數，所得的值相同。

figure:
  sides: 原空間中的決策邊界，以及其兩側函數的正負號與所屬類別。
  axes: 供作圖用的坐標平面。
