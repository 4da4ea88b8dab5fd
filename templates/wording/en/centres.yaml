based_on: clusters

fields:
  samples: The points to cluster.
  data: A CSV or xlsx file beside the problem, in place of `samples`.
  metric: The distance by which the nearest centre is found.

values:
  clusters: the clusters

order:
  lowest: A sample with several nearest centres joins the cluster with the lowest number.
  highest: A sample with several nearest centres joins the cluster with the highest number.

assigned: This gives {{clusters}}.

level:
  sample: The centres of {{tied}} are equally near {{sample}}. The tie goes to {{taken}}; the other choice would have been {{other}}.
  more: {one: One more sample is tied in this way., other: '{{count}} more samples are tied in this way.'}
  same: Had every tie gone the other way, the final clusters would be the same.
  otherwise: Had every tie gone the other way, the final clusters would be {{clusters}}.
  unsettled: Had every tie gone the other way, the run would not have settled by its end.

table: {cluster: Cluster}

answer:
  centers: {one: The centre is, other: The centres are}

check:
  euclidean: Multiplying out gives each squared distance a second time, as $\mathbf{a}^T\mathbf{a} - 2\mathbf{a}^T\mathbf{b} + \mathbf{b}^T\mathbf{b}$ for two points $\mathbf{a}$ and $\mathbf{b}$.
  manhattan: Every distance is also the sum of the larger coordinates less the sum of the smaller ones.
  chebyshev: Every distance is also the largest of the differences, each taken as the larger less the smaller.

figure:
  clusters: The clusters and their centres.
  centre: centre
