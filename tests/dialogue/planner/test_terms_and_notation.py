import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.planner.notation import NotationError, read_recipe, read_term, write
from dialogue.planner.operators import notation_errors
from dialogue.planner.terms import Struct, Var, as_json, from_json, substitute, unify, variables

names = st.sampled_from(["a", "b", "f", "g"])
variable = st.sampled_from([Var("X"), Var("Y"), Var("Z")])
texts = st.text(st.characters(codec="utf-8", exclude_characters="\0{"), max_size=8)


def terms_of(leaves):
    def grown(inner):
        members = st.lists(inner, min_size=1, max_size=3).map(tuple)
        return st.builds(Struct, names, members) | members

    return st.recursive(leaves, grown, max_leaves=6)


ground = terms_of(names | st.integers(-3, 3))
terms = terms_of(names | variable)


@given(terms, terms)
def test_a_unifier_makes_both_terms_equal_whichever_comes_first(one, other):
    unifier = unify(one, other, {})
    assert (unifier is None) == (unify(other, one, {}) is None)
    if unifier is not None:
        assert substitute(one, unifier) == substitute(other, unifier)


@given(terms, st.tuples(ground, ground, ground))
def test_a_term_unifies_with_each_of_its_instances_and_binds_no_more_than_needed(term, values):
    bindings = dict(zip([Var("X"), Var("Y"), Var("Z")], values, strict=True))
    unifier = unify(term, substitute(term, bindings), {})
    assert unifier == {var: bindings[var] for var in variables(term)}


@given(terms)
def test_a_variable_never_unifies_with_a_term_that_holds_it(term):
    assert unify(Var("X"), Struct("f", (term, Var("X"))), {}) is None


def test_variables_are_bound_on_both_sides():
    one, other = read_term("f(X, g(Y), Y)"), read_term("f(g(Z), X, a)")
    assert write(substitute(one, unify(one, other, {}))) == "f(g(a), g(a), a)"


@given(terms_of(names | variable | texts | st.integers(-999, 999) | st.sampled_from(["not", 2.5])))
def test_a_term_survives_writing_and_storing(term):
    assert read_term(write(term)) == term
    assert from_json(as_json(term)) == term


pieces = ["inform", "elicit", "if", "not", "f", "X", "(", ")", "[", "]", ",", ":", '"', '"{X}"']


@given(st.lists(st.sampled_from([*pieces, "\n", "\\", "1", "retry-at"]) | st.text(max_size=2)))
def test_any_text_is_read_or_refused_at_one_of_its_lines(parts):
    source = " ".join(parts)
    try:
        read = read_recipe(source)
    except NotationError as error:
        lines = [problem.line for problem in error.problems]
    else:
        lines = [line for line, _ in read]
    assert all(1 <= line <= len(source.splitlines()) + 1 for line in lines)


def test_every_bad_line_is_named():
    recipe = "inform \"Fine.\"\n# a comment\ninform 'hi'\ngreet(X\nelicit name\nassert ok"
    found = list(notation_errors(goal="Greet", recipe=recipe))
    assert [(each.field, each.line) for each in found] == [
        ("goal", 1),
        ("recipe", 3),
        ("recipe", 4),
        ("recipe", 5),
    ]
    assert "double quotes" in found[1].message
    assert "ends too soon" in found[2].message


@pytest.mark.parametrize("line", ["f(" * 500 + "a" + ")" * 500, "if " + "not " * 900 + "a: b"])
def test_deep_nesting_is_refused(line):
    with pytest.raises(NotationError, match="nested"):
        read_recipe(line)
