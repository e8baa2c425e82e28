import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.files.tables.numbers import Unreadable, number_of
from knowledge.files.tables.prices import read_price

SIGNS = {"€": "EUR", "£": "GBP", "R$": "BRL", "zł": "PLN", "CHF": "CHF", "грн.": "UAH", "": ""}


@given(
    st.integers(0, 10**9),
    st.sampled_from([",.", ".,", " ,", "\xa0,", "\u202f,", "'.", ".", ","]),
    st.sampled_from(list(SIGNS)),
    st.sampled_from(["{sign}{amount}", "{sign} {amount}", "{amount}{sign}", "{amount}\xa0{sign}"]),
    st.sampled_from(".,"),
)
def test_any_country_s_spelling_gives_the_amount(cents, marks, sign, form, mark_of_the_column):
    amount = f"{cents // 100:,}".replace(",", marks[:-1]) + f"{marks[-1]}{cents % 100:02}"
    price = read_price(form.format(sign=sign, amount=amount).strip())
    assert number_of(price.figure, mark_of_the_column) == cents / 100
    assert (price.currency, price.note) == (SIGNS[sign], "")


@pytest.mark.parametrize(
    ("cell", "amount", "note"),
    [
        ("8,-", 8, ""),
        ("12€50", 12.5, ""),
        ("95p", 0.95, ""),
        ("Fr. 8.–", 8, ""),
        ("from £9", 9, "from"),
        ("8.50 / 11.00", 8.5, "8.50 / 11.00"),
        ("4 per 100 g", 4, "per 100 g"),
    ],
)
def test_other_spellings(cell, amount, note):
    price = read_price(cell)
    assert (number_of(price.figure, "."), price.note) == (amount, note)


@pytest.mark.parametrize(
    "cell",
    ["cheap", "8.5O", "8..5", "1,2,3", "12 50", "2027-05-08", "8-May", "10%", "1e999", "9:30"],
)
def test_what_is_no_price_is_refused(cell):
    with pytest.raises(Unreadable):
        number_of(read_price(cell).figure, ".")
