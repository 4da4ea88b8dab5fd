based_on: thinning
title: 剪輯近鄰法
summary: 剪輯近鄰法：以兩組剪輯法或留一法，刪除被近鄰誤判的樣本。
about: 以k最近鄰法則檢驗每個樣本，未被判為本身類別者即刪除；測試點則判為最近的保留樣本所屬的類別。一輪中被誤判的樣本，在該輪結束時一併刪除。距離相等時，編號較小的樣本排在前面。樣本至多1000個，含根式或符號時至多30個；距離表不超過400項時才會記錄。決策邊界的求法同`knn`，在題目要求時列出，未給`query`且保留樣本不超過8個時也會列出。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  reference-kept: 把參考集的樣本也保留下來
  sets-swapped: 把參考集與受檢驗的樣本對調
  self-included: 把樣本本身也算成它的近鄰
  removed-at-once: 樣本一被誤判就立刻刪除，不再參與該輪投票
  one-round: 只剪輯了一輪
  k-ignored: 只看最近的一個樣本
  ties: 票數相同時改用另一種規則決定
  metric: 改用另一種距離
  tie-order: 距離相等時把編號較大的樣本視為較近

fields:
  k: 每次檢驗中參與投票的近鄰個數。
  reference: 參考集的樣本編號。其餘樣本以參考集檢驗，也只有它們可能被保留。未給定時，每個樣本都以其餘所有樣本檢驗。
  repeat: 是否對保留的樣本反覆剪輯，直到沒有樣本被刪除。
  max_passes: 與`repeat`併用，剪輯這麼多輪即停止。

values:
  test_votes: 每次檢驗中各類別的票數
  passes: 剪輯的輪數
  converged: 剪輯是否在限定的輪數內結束

question:
  test:
    one: 最近鄰法則（{{metric}}距離）
    other: $k$最近鄰法則（$k = {{count}}$，{{metric}}距離）
  two_parts: 請將樣本分成兩組來剪輯：取{{reference}}為參考集，依{{rule}}將其餘各樣本分類，並刪除被誤判者。
  leave_one_out: 請剪輯樣本：對每個樣本，以其餘所有樣本為參考，依{{rule}}分類，並刪除被誤判者。
  repeat: 反覆剪輯，直到沒有樣本被刪除。
  max_passes: {one: 只剪輯一輪。, other: '至多剪輯{{count}}輪。'}

reference_goes: 參考集的樣本只參與投票，不算保留，也不算刪除。
together: 所有樣本都檢驗完後，才將被誤判者一併刪除。
undecided_goes: 無法作出決策的樣本也予以刪除。
too_few: 其餘樣本不足$k$個時，全部參與投票。

round:
  only:
    title: 逐一檢驗
    text: 被近鄰誤判的樣本落在其他類別之中，留下它會誤導分類。
  first:
    title: 第1輪剪輯
    text: 被近鄰誤判的樣本落在其他類別之中，留下它會誤導分類。
  again:
    title: 第{{number}}輪剪輯
    text: 部分近鄰已被刪除，因此重新檢驗剩下的{{count}}個樣本。
  few: {one: 此時其餘樣本只有1個，由它決定。, other: '此時其餘樣本只有{{count}}個，全部參與投票。'}
  likewise: 其餘樣本以同樣的方式檢驗。
  with_votes: 其餘樣本以同樣的方式檢驗，表中票數依類別的順序排列。
  removes: 刪除{{removed}}，受檢驗的樣本還剩{{count}}個。

tests:
  right: 決策與其類別{{own}}相符，故保留{{sample}}。
  wrong: 但{{sample}}屬於{{own}}，遭到誤判，故刪除。
  undecided: 無法作出決策，故刪除{{sample}}。

verdict: {right: 保留, wrong: 刪除}

ties:
  saved: 若判為{{own}}，{{sample}}就會被保留。
  lost: 只要不是判為{{own}}，{{sample}}就會被刪除。

end:
  settled: 這一輪沒有樣本被刪除，剪輯結束。
  none_fails: 沒有樣本被誤判，故不刪除任何樣本。
  alone: 最後一個樣本已無其他樣本可供參考，故予以保留，剪輯結束。
  fixed_reference: 參考集不變，因此再剪輯一輪也不會刪除更多樣本。

lost:
  everything: 受檢驗的樣本全因誤判而被刪除，已沒有樣本可用來分類。剪輯法需要各類別各自成群，使多數樣本的近鄰與自己同類。
  outvoted: '{{name}}沒有任何樣本被保留：該類受檢驗的樣本都被近鄰誤判。'
  untested: '{{name}}的樣本全在參考集中，因此都不會被保留。'
  unjudged: 參考集中沒有{{name}}的樣本，因此該類樣本必定全被誤判。
  never: 所以剪輯後的法則不會把任何點判為{{name}}。

answer:
  no_rule: 沒有保留任何樣本，因此無法求出{{what}}。

recheck:
  all: 每次檢驗中參與投票的樣本都相同，沒有其他樣本比它們更近。
  failed: 每次檢驗中參與投票的樣本都相同。下表就每個被刪除的樣本，驗證沒有其他樣本比參與投票者更近。

figure:
  edited: 各樣本，打叉者為被刪除的樣本。
  two_parts: 加圈者為保留的樣本，打叉者為被刪除的樣本，其餘為參考集。
