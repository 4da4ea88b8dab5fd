based_on: thinning
title: 壓縮近鄰法
summary: Hart的壓縮近鄰法：只儲存將其餘樣本正確分類所需的樣本。
about: 儲存集一開始只有1號樣本，其餘樣本依序檢驗，直到某一輪沒有樣本存入。距離相等時，編號較小的樣本排在前面，與存入的先後無關。樣本至多1000個，含根式或符號時至多30個；樣本不超過20個時才會記錄距離表。決策邊界的求法同`knn`，在題目要求時列出，未給`query`且保留樣本不超過8個時也會列出。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  one-pass: 第一輪之後沒有再檢驗未存入的樣本
  added-late: 被誤判的樣本等到一輪結束才存入儲存集
  metric: 改用另一種距離
  tie-order: 距離相等時把編號較大的樣本視為較近

values:
  test_neighbors: 每次檢驗中儲存集內最近樣本的編號

question:
  condense: 請以壓縮近鄰法壓縮樣本，以{{metric}}距離計算。儲存集一開始只有$\mathbf{x}_1$；依序以儲存集中的最近鄰將其餘樣本分類，被誤判者立刻存入。對未存入的樣本重複上述步驟，直到某一輪沒有樣本存入，最後保留儲存集。

pass:
  first:
    title: 第1輪
    text: 只有被目前的儲存集誤判的樣本才需要存入。一開始儲存集只有$\mathbf{x}_1$。
  again:
    title: 第{{number}}輪
    text: 儲存集已擴大，新存入的樣本可能成為最近鄰，因此重新檢驗未存入的各樣本。
  adds: 這一輪存入{{added}}，儲存集成為{{store}}。

tests:
  right: 決策與其類別{{own}}相符，故{{sample}}不存入。
  wrong: 但{{sample}}屬於{{own}}，遭到誤判，故存入儲存集。

verdict: {right: 不存入, wrong: 存入}

table:
  neighbour: 儲存集中的最近鄰
  store_size: 儲存集大小

ties:
  saved: 若判為{{own}}，{{sample}}在這一輪就不會存入。
  lost: 只要不是判為{{own}}，{{sample}}就會存入儲存集。

end:
  settled: 這一輪沒有樣本存入，演算法結束。{{total}}個樣本中有{{count}}個在儲存集內。
  all_stored: 已沒有樣本可檢驗，演算法結束，樣本數並未減少。

unfinished: 最後一輪仍有樣本存入，因此儲存集可能還會誤判某些未存入的樣本。
inconsistent: 本題沒有任何儲存集能將所有樣本正確分類：{{samples}}中的每個樣本，都與儲存集中某個編號較小、類別不同的樣本重合，因此即使存入仍會被誤判。

recheck:
  consistent: 依此計算，最後的儲存集能將所有未存入的樣本正確分類。
  last_pass: 依此計算，每次檢驗所得的最近鄰都相同。下表為最後一輪。

figure:
  condensed: 各樣本，加圈者為最後留在儲存集中的樣本。
