"""Words that say nothing of a topic: grammar, and the phrases that every request is wrapped in."""

ENGLISH = frozenset(
    """
    a about above actually after again against all already also always am an and another any anything anyway are
    around as at be because been before being below between both but by can can't cannot could couldn't did didn't
    do does doesn't doing don't done down during each eg either else etc even ever every few for from further get
    gets getting go going got had has hasn't have haven't having he hello her here hey hi him his how however i i'd
    i'll i'm i've ie if in instead into is isn't it it's its itself just let let's lets like lot many may maybe me
    might more most much must my need needed needs never no nor not now of off ok okay on once one onto or other
    our ours out over own per please quite rather really same shall she should shouldn't since so some something
    still such than thank thanks that that's the their them then there there's these they thing things this those
    though through thus to too under until up upon us use used uses using very via want wanted wants was wasn't way
    we we'd we'll we're we've well were what what's when where whether which while who whose why will with within
    without won't would wouldn't yes yet you you're your
    """.split()  # noqa: SIM905
)

# As Sudachi normalises them.
JAPANESE = frozenset(
    """
    為る 有る 居る 成る 出来る 無い 良い 言う 思う 行う 行く 来る 遣る 仕舞う 置く 見る 呉れる 貰う 下さる 頂く 欲しい
    願う 致す 御座る 使う 事 物 為 様 時 方 所 侭 まま 際 場合 今 案 等 中 上 後 前 つく 因る 対する 関する 於く 付く
    助かる 嬉しい 是非 感じ 形 よう こと もの ため とき ところ ほう
    """.split()  # noqa: SIM905
)
