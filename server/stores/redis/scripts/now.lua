-- The time in seconds on the node that has this key, since a cluster has as many clocks as nodes.
return redis.call('TIME')[1]
