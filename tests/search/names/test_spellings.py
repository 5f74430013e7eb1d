import pytest

from adrscout.proposals.code.mention import Mention
from adrscout.search.names.spellings import spellings_of
from adrscout.search.names.wording import names_in


def is_called(name, written, kind="package"):
    sure = {each.key for each in spellings_of(Mention(name, kind, "adds", None, 1, name)) if not each.rest}
    return not sure.isdisjoint(names_in(written))


@pytest.mark.parametrize(
    ("name", "written", "kind"),
    [
        ("react-i18next", "i18next", "package"),
        ("eslint-plugin-jest", "Jest", "package"),
        ("@emotion/react", "Emotion", "package"),
        ("next", "Next.js", "package"),
        ("tailwindcss", "Tailwind CSS", "package"),
        ("pymongo", "MongoDB", "package"),
        ("psycopg2-binary", "Postgres", "package"),
        ("org.springframework.boot:spring-boot-starter-webflux", "Spring WebFlux", "package"),
        ("org.liquibase:liquibase-core", "Liquibase-based migrations", "package"),
        ("github.com/urfave/cli/v3", "urfave-cli", "package"),
        ("github.com/aws/aws-sdk-go-v2/service/dynamodb", "DynamoDB", "import"),
        ("go.uber.org/zap", "Zerolog/zap", "import"),
        ("Microsoft.EntityFrameworkCore", "EF Core", "package"),
        ("java.util.logging.Logger", "java.util.logging", "import"),
        ("java.util.concurrent.CountDownLatch", "a CountDownLatch", "import"),
        ("com.google.inject.Inject", "Guice", "import"),
        ("commons-cli:commons-cli", "Apache Commons CLI", "package"),
        ("io.acme:directory-watcher", "io.acme.watcher.DirectoryWatcher", "package"),
        ("com.ibm.icu.text.BreakIterator", "ICU4J", "import"),
        ("oven-sh/setup-bun", "Bunへの移行", "action"),
        ("quay.io/keycloak/keycloak", "Ｋｅｙｃｌｏａｋを使う", "image"),
        ("aws_secretsmanager_secret", "AWS Secrets Manager", "resource"),
        ("aws_db_instance", "RDS", "resource"),
    ],
)
def test_the_same_thing_under_two_names(name, written, kind):
    assert is_called(name, written, kind)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("preact", "React"),
        ("@emotion/react", "React"),
        ("yaml", "js-yaml"),
        ("bunyan", "Bun"),
        ("chart.js", "a JS parser"),
        ("@babel/core", "the core"),
        ("@playwright/test", "a smoke test"),
        ("org.apache.commons:commons-text", "Apache Kafka"),
        ("org.acme:httpcore5-h2", "H2"),
    ],
)
def test_names_that_only_look_alike(name, written):
    assert not is_called(name, written)
