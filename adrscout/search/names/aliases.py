"""Packages, modules, images and resources whose names do not spell the tool that they bring in."""

from functools import cache

# On each line: what records call a tool, then what else code calls it. Spaces part names, and hyphens part words.
_TABLE = """
postgresql postgres: pg psycopg psycopg2 psycopg3 asyncpg pgx lib-pq libpq npgsql postgis pgjdbc psql
mysql: mysql2 mysqlclient mysqldb
sqlite: sqlite3 better-sqlite3 rusqlite sqflite
sql-server mssql: tedious sqlclient
mongodb mongo: mongoose mongoid motor mongoengine
redis: ioredis jedis lettuce redisson redigo hiredis predis
memcached: memcache pylibmc dalli spymemcached
elasticsearch: elastic
h2: h2database
kafka: sarama rdkafka confluent-kafka franz-go kafka-streams msk
rabbitmq: amqplib amqp amqp091 pika bunny lapin
nats: jnats
zeromq zmq: jeromq
mqtt: paho mosquitto
graphql: gqlgen graphene strawberry-graphql urql juniper apollo apollographql
grpc: grpcio tonic
protobuf protocol-buffers: prost protoc
opentelemetry otel:
prometheus: prom-client
datadog: dd-trace ddtrace datadoghq
sentry: getsentry
sonarqube sonarcloud sonar: sonarsource
kubernetes k8s: kubectl eks gke
argo-cd: argoproj
flux flux-cd:
istio: istioctl
terraform: cdktf
opentofu tofu:
aws-cdk cdk:
gcp google-cloud: gcloud
azure: azurerm
rds: aws-db-instance
aurora: aws-rds-cluster
ec2: aws-instance
alb application-load-balancer: aws-lb
elb classic-load-balancer:
secrets-manager:
parameter-store: aws-ssm-parameter
api-gateway: apigatewayv2
step-functions: sfn
eventbridge: aws-cloudwatch-event
route-53:
documentdb: docdb
gke: google-container-cluster
aks: azurerm-kubernetes-cluster
cloud-sql: google-sql
github-pages gh-pages: deploy-pages
cloudflare-workers: wrangler
renovate: renovatebot
chromatic: chromaui
webdriverio wdio:
changesets changeset:
tailwind tailwind-css:
material-ui mui:
ant-design antd:
chakra-ui chakra:
radix-ui radix:
sass scss:
redux: reduxjs
react-query tanstack-query: tanstack-react-query
apollo: apollographql
node-canvas: canvas
swagger openapi: springdoc springfox swashbuckle
scikit-learn sklearn:
beautiful-soup beautifulsoup4 bs4:
pillow pil:
opencv cv2:
pytorch torch:
jinja jinja2:
pyyaml: yaml
attrs: attr
django-rest-framework drf: rest-framework
spring: springframework
spring-boot: springframework-boot
webflux: web-reactive
reactor project-reactor:
rxjava: reactivex
guava: com-google-common
guice: com-google-inject
jpa: jakarta-persistence javax-persistence
jax-rs: jakarta-ws-rs javax-ws-rs
junit-5: jupiter
junit-4: junit-junit
log4j: log4j2
okhttp: okhttp3
retrofit: retrofit2
flyway: flywaydb
commons-lang: commons-lang3
javafx: openjfx
entity-framework ef-core: entity-framework-core
json-net: newtonsoft
"""


def other_names(key: str) -> list[str]:
    """Give what records may call the thing that code spells with these letters and digits."""
    return _by_key().get(key, [])


@cache
def _by_key() -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for row in _TABLE.strip().split("\n"):
        in_records, in_code = (side.split() for side in row.split(":"))
        for name in in_records + in_code:
            names.setdefault(name.replace("-", ""), []).extend(in_records)
    return names
