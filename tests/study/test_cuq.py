import pytest

from bedside.study import cuq


@pytest.mark.parametrize(
    ("pair", "score"), [((5, 1), 100), ((1, 5), 0), ((3, 3), 50), ((5, 5), 50), ((1, 1), 50), ((4, 2), 75)]
)
def test_equation_3_gives_100_0_and_50_at_its_corners(pair, score):
    assert cuq.score(pair * 8) == score


@pytest.mark.parametrize("answers", [[3] * 15, [3] * 17, [3] * 15 + [0], [3] * 15 + [6], [3] * 15 + [2.5]])
def test_only_sixteen_answers_in_range_are_scored(answers):
    with pytest.raises(ValueError, match="16 answers"):
        cuq.score(answers)


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (9, 2.262), (29, 2.045), (1000, 1.962)]
)
def test_critical_values_are_those_of_the_t_table(freedom, t):
    assert cuq.critical_t(freedom) == pytest.approx(t, abs=0.0005)


def test_a_summary_has_the_sample_deviation_and_a_t_interval():
    summary = cuq.summarise([70, 80, 90])
    assert (summary.n, summary.mean, summary.sd) == (3, 80, 10)
    assert summary.ci95 == pytest.approx((55.16, 104.84), abs=0.005)


def test_fewer_than_two_scores_give_no_interval():
    assert cuq.summarise([]) == cuq.Summary(0, None, None, None)
    assert cuq.summarise([75]) == cuq.Summary(1, 75, None, None)


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_language_has_sixteen_items_five_choices_and_the_credit(language):
    assert (len(set(cuq.items(language))), len(set(cuq.choices(language)))) == (16, 5)
    assert "10.1145/3335082.3335094" in cuq.credit(language)


def test_the_spanish_says_that_it_is_not_validated():
    assert "no está validada" in cuq.credit("es-mx")
