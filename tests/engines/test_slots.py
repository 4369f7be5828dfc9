from bedside.engines.chat.slots import Slots


def test_two_workers_never_speak_in_one_slot_while_another_is_free(tmp_path):
    with Slots(tmp_path, 2).free() as first, Slots(tmp_path, 2).free() as second, Slots(tmp_path, 2).free() as third:
        assert {first, second} == {0, 1}
        assert third in {0, 1}


def test_the_slot_that_was_used_last_is_used_again(tmp_path):
    slots, used = Slots(tmp_path, 8), set()
    for _ in range(4):
        with slots.free() as slot:
            used.add(slot)
    assert len(used) == 1
