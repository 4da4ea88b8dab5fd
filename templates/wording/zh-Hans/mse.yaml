based_on: least-squares
title: 最小平方误差解
summary: 用伪逆法求判别值最接近给定余量的线性判别函数。
about: 第2类样本要取反，故余量均为正。若$\mathbf{Y}^T\mathbf{Y}$奇异，解答会说明原因，并用Moore-Penrose伪逆给出长度最短的解。

mistakes:
  not-negated: 没有将$\omega_2$类的样本取反
  bias-not-negated: 将$\omega_2$类的样本取反时漏掉了增广的分量1
  bias-position: 增广时把1添在了样本的另一端
  bias-omitted: 没有给样本添加增广分量1
  margins-ignored: 把余量都取成了1
  not-inverted: 直接用$\mathbf{Y}^T\mathbf{Y}$而没有求逆
  determinant-omitted: 没有把伴随矩阵除以行列式
  cofactor-signs: 求伴随矩阵时漏了变号
  diagonal-not-swapped: 求伴随矩阵时没有交换主对角线上的元素

merit:
  not_shortest: 你的答案确实使平方误差最小，但不是伪逆法给出的长度最短的解。

fields:
  solution: 使平方误差最小的权向量不止一个时，是任取其一均可，还是题目要求取长度最短者。

values:
  Ytb: 向量$\mathbf{Y}^T\mathbf{b}$
  scores: 各规范化样本的判别值

ask:
  scores: 各规范化样本的判别值

question:
  method: 试按最小平方误差准则设计线性判别函数，将$\omega_2$类的样本取反，取余量向量{{margins}}。

singular:
  queries: 样本不能唯一确定{{points}}的判别值，取误差相同的其他权向量可得到不同的判别结果。
  any: 本题中使平方误差最小的权向量不止一个，任取其一均正确。这里给出长度最短者。

solution:
  title: 权向量
  text: 用伪逆矩阵左乘余量向量。
  zero: 各规范化样本按余量加权后相互抵消，故零向量的拟合最好，且没有权向量能将两类分开。

fit:
  no_guarantee: 即使样本线性可分，最小平方误差解也可能出现这种情况。

check:
  w: 所得权向量满足正规方程。
