"""Rankings: their values against ir-measures and trec_eval, their rules and their views."""

import io
import random
import re
from contextlib import chdir, redirect_stdout

import ir_measures
import pytest

from examples.authoring import csv, ends, example, numbers, refusal
from figures import draw, notes, rows, texts
from sites import reference

MEASURES = {
    "precision(5)": "P{}@5",
    "precision(40)": "P{}@40",
    "recall(10)": "R{}@10",
    "hit_rate(3)": "Success{}@3",
    "r_precision": "Rprec{}",
    "mrr": "RR{}",
    "map": "AP{}",
    "map(10)": "AP{}@10",
    "ndcg": "nDCG",
    "ndcg(10)": "nDCG@10",
}
TREC = example("qrels: q.txt, run: r.txt")
# Invented. Query 1 has a tie and an unjudged result, 2 has nothing relevant, 3 is not in the run,
# and 4 has no judgments.
QRELS = "1 0 a 2\n1 0 b 0\n1 0 z 1\n2 0 a 0\n3 0 a 1\n"
RUN = "1 Q0 a 1 5 x\n1 Q0 b 2 5 x\n1 Q0 c 3 1 x\n2 Q0 a 1 3 x\n4 Q0 a 1 3 x\n"


def small(site, more=""):
    site.write("lessons/q.txt", QRELS)
    site.write("lessons/r.txt", RUN)
    return example(f"qrels: q.txt, run: r.txt, {more}")


def invented(seed, queries=70):
    """Judgments and a run, with many ties, grades from -1 to 3, and queries that one side lacks."""
    chance, documents = random.Random(seed), [f"d{n}" for n in range(45)]
    qrels = [
        (f"q{query}", document, chance.choice([-1, 0, 0, 1, 1, 2, 3]))
        for query in range(queries)
        for document in chance.sample(documents, chance.randint(1, 20))
    ]
    return qrels, invented_run(chance, range(2, queries + 2))


def invented_run(chance, queries):
    return [
        (f"q{query}", f"d{document}", chance.randrange(-8, 25) / 4)
        for query in queries
        for document in chance.sample(range(45), chance.randint(1, 35))
    ]


def save(site, qrels, run, name="r.txt"):
    site.write("lessons/q.txt", "".join(f"{q} 0 {d} {grade}\n" for q, d, grade in qrels))
    site.write(f"lessons/{name}", "".join(f"{q} Q0 {d} 0 {score} x\n" for q, d, score in run))


def oracle(qrels, run, least=1):
    measures = [ir_measures.parse_measure(m.format(f"(rel={least})")) for m in MEASURES.values()]
    # The library can hang on a query whose every grade is negative.
    judged = [ir_measures.Qrel(query, document, max(grade, 0)) for query, document, grade in qrels]
    found = ir_measures.calc_aggregate(measures, judged, [ir_measures.ScoredDoc(*r) for r in run])
    return [found[measure] for measure in measures]


def every(name):
    return [f"{name}.{key}" for key in MEASURES]


@pytest.mark.parametrize(("seed", "queries", "least"), [(1, 70, 1), (2, 70, 2), (3, 9, 3)])
def test_values_are_those_of_ir_measures_in_any_row_order(site, seed, queries, least):
    qrels, run = invented(seed, queries)
    keys = example(f"qrels: q.txt, run: r.txt, undefined: zero, relevant_from: {least}")
    asked = [*every("a"), *every('a.query("q5")'), "interval(a.ndcg).low"]
    save(site, qrels, run)
    found = numbers(site, keys, *asked)
    alone = oracle([row for row in qrels if row[0] == "q5"], run, least)
    assert found[:-1] == pytest.approx([*oracle(qrels, run, least), *alone], abs=1e-11)
    save(site, *(random.Random(0).sample(each, len(each)) for each in (qrels, run)))
    assert numbers(site, keys, *asked) == found


def test_the_published_values_of_trec_eval(site):
    for name in ("qrels.test", "qrels.rel_level", "results.test"):
        site.write(f"lessons/{name}", reference(f"trec/{name}").read_bytes())
    keys = example("qrels: qrels.test, run: results.test")
    keys += example("from: a, qrels: qrels.rel_level", "b")
    keys += example("from: b, relevant_from: 2, undefined: zero", "c")
    published = {
        "a.map": 0.1785,
        "a.mrr": 0.4064,
        "a.precision(5)": 0.2667,
        "a.precision(10)": 0.3,
        "a.recall(100)": 0.498,
        "a.r_precision": 0.2174,
        "a.hit_rate(10)": 0.6667,
        "a.ndcg": 0.4021,
        "a.ndcg(10)": 0.3016,
        "b.map": 0.1774,
        "b.ndcg": 0.3894,
        "b.ndcg(10)": 0.2656,
        "c.map": 0.1667,
        "c.mrr": 0.352,
        "c.ndcg": 0.3894,
    }
    assert [round(n, 4) for n in numbers(site, keys, *published)] == [*published.values()]


def table(site, seed=4):
    qrels, run = invented(seed, 40)
    grades = {(query, document): grade for query, document, grade in qrels}
    query, document, score = zip(*run, strict=True)
    grade = [grades.get(pair, "") for pair in zip(query, document, strict=True)]
    half = ["odd" if int(name[1:]) % 2 else "even" for name in query]
    site.write("lessons/t.csv", csv(q=query, d=document, s=score, g=grade, half=half))
    listed = [row for row in zip(query, document, grade, strict=True) if row[2] != ""]
    keys = (
        "data: t.csv, query: q, document: d, score: s, relevance: g, group: half, undefined: zero"
    )
    return example(keys), listed, run


def test_a_table_counts_only_the_documents_listed_and_splits_by_query(site):
    keys, qrels, run = table(site)
    odd = [row for row in qrels if int(row[0][1:]) % 2]
    found = numbers(site, keys, *every("a"), *every('a.where("half", "odd")'))
    assert found == pytest.approx([*oracle(qrels, run), *oracle(odd, run)], abs=1e-11)
    even = [row for row in qrels if row not in odd]
    best = max(oracle(half, run)[6] for half in (odd, even))
    assert numbers(site, keys, 'max(a.by("half").map)') == pytest.approx([best])
    figure = draw(site, keys, "groups a", "metrics: [map]")
    assert rows(figure)[2].endswith(f"queries | {oracle(odd, run)[6]:.3f}")
    assert "counts only the documents listed" in notes(figure)
    assert "'g' changes within the query" in refusal(site, keys + '{{ a.where("g", "1").map }}')[1]


def test_one_list_is_exact_and_equals_a_table_of_ranks(site):
    site.write("lessons/t.csv", "q,r,g\nx,3,true\nx,1,true\nx,2,false\n")
    keys = example("ranking: [1, 0, 1, 0, 0], relevant: 4")
    keys += example("data: t.csv, query: q, rank: r, relevance: g", "b")
    keys += example("ranking: [1, 0, 1]", "c")
    asked = ("a.map | fraction", "a.recall(3) | out_of", "a.precision(10)", "b.map | fraction")
    assert site.values(keys, *asked, "b.ndcg - c.ndcg") == ["5/12", "2 of 4", "0.20", "5/6", "0.00"]


def test_a_query_with_nothing_relevant_leaves_a_mean_undefined_until_the_author_decides(site):
    keys = small(site) + example("from: a, undefined: zero", "zero")
    keys += example("from: a, undefined: skip", "skip")
    asked = ["a.map", "a.ndcg", "a.mrr | fraction", "zero.map | fraction", "skip.map | fraction"]
    asked += ["skip.mrr | fraction", 'a.query("2").map', 'zero.query("2").map', "a.total"]
    expected = ["undefined", "undefined", "1/6", "1/12", "1/8", "1/6", "undefined", "0.00", "3"]
    assert site.values(keys, *asked) == expected
    for subject in ("a", 'a.query("2")'):
        (why,) = texts(draw(site, keys, f"metrics {subject}", "metrics: [map]"), ".tb-why")
        assert "nothing is relevant" in why


def test_figures_say_how_many_queries_each_rule_touched(site):
    said = notes(draw(site, small(site, "undefined: skip"), "metrics a"))
    assert said == (
        "1 judged query has no results, and scores 0. 1 query has no judgments, and is left out. "
        "Results that nobody judged count as not relevant (1 query). "
        "Ties between results of different grades are settled by document id (1 query). "
        "1 query has nothing relevant, and is left out where it would be undefined."
    )
    assert "has no judgments" in site.lesson(small(site) + "{{ a.mrr }}").get_text()


def test_a_new_run_keeps_the_judgments_and_is_paired_by_query(site):
    qrels, run = invented(5, 600)
    # The second system is the first, but for a better place for one relevant document a query.
    best = {query: document for query, document, grade in qrels if grade > 0}
    second = [(q, d, score + (best.get(q) == d)) for q, d, score in reversed(run)]
    save(site, qrels, run)
    save(site, qrels, second, "s.txt")
    site.write("lessons/copy.txt", "".join(f"{q}\t{d}\t{g}\n" for q, d, g in reversed(qrels)))
    keys = example("qrels: q.txt, run: r.txt, undefined: skip") + example(
        "from: a, run: s.txt", "b"
    )
    keys += example("from: b, qrels: copy.txt", "c")
    assert numbers(site, keys, "b.mrr") == pytest.approx([oracle(qrels, second)[5]])
    alone, paired, again = ends(site, keys, "a.map", "b.map - a.map", "c.map - a.map")
    assert paired == again and paired[1] - paired[0] < alone[1] - alone[0]
    changed = [(q, d, g + (q == "q7")) for q, d, g in qrels]
    site.write("lessons/copy.txt", "".join(f"{q} {d} {g}\n" for q, d, g in changed))
    assert "'q7' has one truth at" in refusal(site, keys + "{{ interval(c.map - a.map) }}")[1]


def runs_and_agrees(site, examples, expression, metrics):
    figure = draw(site, examples, f"code {expression}", f"metrics: [{', '.join(metrics)}]")
    code = figure.select_one(".highlight code").get_text()
    with chdir(site.root / "lessons"), redirect_stdout(io.StringIO()) as output:
        exec(code, {})
    promised = re.findall(r"(?m)^print\(.*\)  # (.*)$", code)
    assert output.getvalue().split() == promised and len(promised) == len(metrics)


def test_code_runs_and_prints_the_same(site):
    own = {
        "mixed": {"formula": "(map + precision(5)) / 2"},
        "found": {"formula": "mean(hits / relevant)"},
    }
    site.configure({"metrics": own})
    metrics = [*MEASURES, "mrr(2)", "total", *own]
    save(site, *invented(6, 30))
    for rule in ("undefined: zero", "undefined: skip, relevant_from: 3"):
        runs_and_agrees(site, example(f"qrels: q.txt, run: r.txt, {rule}"), "a", metrics)
    runs_and_agrees(site, TREC, 'a.query("q4")', metrics)
    runs_and_agrees(site, example("ranking: [0, 2, 0, 1], relevant: [3, 2, 1]"), "a", metrics)
    site.write(
        "lessons/t.csv", "q,d,r,g,h\n1,07,1,0,x\n1,7,2,1,x\n2,a,1,1,x\n3,a,1,0,y\n3,b,2,1,y\n"
    )
    keys = example("data: t.csv, query: q, document: d, rank: r, relevance: g")
    runs_and_agrees(site, keys, 'a.where("h", "x")', metrics)


def test_one_query_is_worked_result_by_result(site):
    keys = example("ranking: [1, 0, 1, 0, 0], relevant: 4")
    steps = texts(draw(site, keys, "worked a", "metrics: [precision(5), map]"), ".tb-steps")
    assert steps[0] == "= relevant in top 5 5 = 2 5 = 0.40"
    assert steps[2] == "= 1 1 + 2 3 4 ≈ 0.42"


def test_the_list_is_whole_without_scripts_and_names_no_document_unasked(site):
    keys = small(site)
    figure = draw(site, keys, 'ranking a.query("1")', "k: 2")
    assert texts(figure, "li") == ["Not relevant", "Relevant, grade 2", "Not relevant"]
    assert texts(figure, "li.tb-on.tb-pos") == ["Relevant, grade 2"]
    assert texts(figure, ".tb-number") == ["50%", "50%", "0.50", "0.25", "0.48"]
    assert "1 relevant document is not in the list" in figure.get_text()
    named = draw(site, keys, 'ranking a.query("1")', "ids: true")
    assert [text[0] for text in texts(named, "li")] == ["b", "a", "c"]
    labelled = draw(site, keys, 'ranking a.query("1")', "names: ['<b>x</b>', y]")
    assert texts(labelled, "li")[0] == "<b>x</b> Not relevant"


def test_the_glossary_keeps_both_precisions_apart(site):
    page = site.lesson("```show glossary\n```\n\n```show definition precision(k) ndcg(5)\n```")
    assert page.select_one("#metric-precision").get_text() == "Precision"
    assert page.select_one("#metric-precision-k").get_text() == "Precision at k"
    assert page.select_one("#metric-map").get_text() == "Mean average precision"
    assert texts(page.select("figure")[1], ".tb-name") == ["Precision at k", "nDCG at 5"]


def test_the_guard_checks_typed_values(site):
    keys = example("ranking: [1, 0, 1, 0, 0], relevant: 4")
    claims = {
        "Its precision@5 is {}.": "0.40",
        "Recall at 3 is {}.": "0.50",
        "The MAP is {}.": "0.42",
        "Its average precision is {}.": "0.42",
        "The nDCG@10 is {}.": "0.59",
        "Its MRR was {}.": "1.00",
        "The hit rate@2 is {}.": "1.00",
    }
    assert site.problems(keys + "\n\n".join(text.format(n) for text, n in claims.items())) == []
    wrong = site.problems(keys + "\n\n".join(text.format("0.77") for text in claims))
    assert len(wrong) == len(claims) and "a.precision(5)" in wrong[0]


@pytest.mark.parametrize(
    ("keys", "use", "message"),
    [
        ("ranking: [1, 1], relevant: 1", "", "the list alone has 2"),
        ("ranking: [2, 1], relevant: [1, 1]", "", "lacks a 2"),
        ("ranking: [2, 0], relevant: 3", "{{ a.ndcg }}", "needs the grades"),
        ("ranking: [1, 0.5]", "", "must be a whole number"),
        ("ranking: [1], run: r.txt", "", "'run' does not go with 'ranking'"),
        ("ranking: [1]", "{{ a.precision }}", "Write it like precision(10)"),
        ("ranking: [1]", "{{ a.recall(0) }}", "k must be a whole number"),
        ("ranking: [1]", "{{ interval(a.map) }}", "intervals are over queries"),
        ("ranking: [1]", "{{ a.f1 }}", "is for two classes"),
        ("ranking: [1]", "```show cases a\n```", "is for two classes or many classes or"),
        ("qrels: q.txt", "", "'run' is missing"),
        ("run: r.txt", "", "'qrels'"),
        ("qrels: q.txt, run: r.txt", '{{ a.query("4").map }}', "has no judgments"),
        ("qrels: q.txt, run: r.txt", '{{ a.query("9").map }}', "Use one of '1', '2', '3'"),
        ("qrels: q.txt, run: r.txt", "```show ranking a\n```", 'like a.query("1")'),
        ("data: t.csv, query: q, relevance: g, score: s", "", "t.csv:2: '5' in column 's' ties"),
        ("data: t.csv, query: q, relevance: g, rank: r", "", "t.csv:4: '7' in column 'r' comes"),
        ("data: t.csv, query: q, relevance: s, rank: r", "", "t.csv:4: '0.5' in column 's' is not"),
        ("data: t.csv, query: q, document: g, relevance: r, score: s", "", "t.csv:4: the document"),
        ("data: t.csv, query: q, relevance: g, rank: r, weight: s", "", "'weight' is for"),
        ("data: t.csv, query: q, relevance: g, rank: r, count: s", "", "'count' is for"),
    ],
)
def test_what_is_refused(site, keys, use, message):
    small(site)
    site.write("lessons/t.csv", "q,g,s,r\nx,1,5,1\nx,0,5,2\nx,1,0.5,7\n")
    assert message in refusal(site, example(keys) + use)[1]


def test_code_stays_short_however_many_relevant_documents_were_missed(site):
    fence = "```example a\nranking: [1, 0, 1]\nrelevant: 5000\nshow: [code]\n```"
    assert "missed = [1] * 4998\n" in site.lesson(fence).select_one("figure code").get_text()
