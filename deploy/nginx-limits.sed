# sed -i -f deploy/nginx-limits.sed /etc/nginx/nginx.conf
# Each socket takes two of a worker's connections. Debian allows 768, too few for a large tournament.
s/worker_connections[^;]*;/worker_connections 16384;/
/^worker_rlimit_nofile/d
/^events/i worker_rlimit_nofile 17000;
