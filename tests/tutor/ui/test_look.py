from tutor.data.store import Store
from tutor.ui.widgets.look import has_four_colours

FORMAT_1 = {"format": 1, "four_colours": True}


def test_a_pack_chosen_in_the_first_format_is_kept():
    store = Store()
    assert not has_four_colours(store)
    store.save("look", "", FORMAT_1)
    assert has_four_colours(store)
