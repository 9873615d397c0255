import json
import random
import struct
import subprocess

import pytest

from oui.output.jsontext import as_javascript, compact, indented, literal, same_data


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (5.0, "5"),
        (-0.0, "0"),
        (1e-7, "1e-7"),
        (-1.5e-6, "-0.0000015"),
        (1e-5, "0.00001"),
        (1e20, "100000000000000000000"),
        (1e21, "1e+21"),
        (2**70, "1.1805916207174113e+21"),
        (2**53 + 1, "9007199254740992"),
        (10**400, "null"),
        (True, "true"),
    ],
)
def test_numbers_print_as_in_javascript(number, text):
    assert literal(number) == text


def test_node_prints_random_numbers_the_same():
    rng = random.Random(1)
    numbers = [rng.randint(-999, 999) * 10.0 ** rng.randint(-12, 24) for _ in range(2000)]
    numbers += [struct.unpack("d", struct.pack("Q", rng.getrandbits(62)))[0] for _ in range(2000)]
    numbers += [rng.uniform(1, 10) * 10 ** rng.randint(-8, 22) for _ in range(2000)]
    script = "process.stdout.write(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8'))))"
    done = subprocess.run(["node", "-e", script], input=json.dumps(numbers), capture_output=True, text=True, check=True)
    assert literal(numbers).split(",") == done.stdout.split(",")


def test_a_file_is_sorted_by_code_point_indented_and_unescaped():
    data = {"😀": [], "\uffee": {}, "b": [1, {"é": 'a"\n\x1f\x7f\u2028'}], "B": None}
    assert (
        indented(as_javascript(data)).decode() == json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False) + "\n"
    )


def test_half_a_surrogate_pair_becomes_a_replacement_character():
    assert json.loads(compact({"a\ud83d": ["\ud83d\ude00", "\udc00"]})) == {"a\ufffd": ["😀", "\ufffd"]}


def test_data_is_compared_as_javascript_sees_it():
    assert same_data({"a": 5.0, "b": 1}, {"b": 1, "a": 5})
    assert not same_data({"a": True}, {"a": 1})
