from kitgen import api


def test_the_history_is_left_out_of_a_kit_that_inherits_it_and_put_back(tab_on, file):
    tab = tab_on("extends: manor\n")
    for told in (False, True):
        tab.edit("history", value=told)
        assert api.load_kit(file).history is told
