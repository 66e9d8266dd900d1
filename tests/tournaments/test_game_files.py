import pyarrow as pa
import pyarrow.parquet as pq

from croupier._competitions.game_files import parts_in, seats_in, write_part


def test_a_game_is_read_whole_wherever_it_lies_among_the_row_groups(tmp_path):
    games = [game for game in range(100, 2100) for _ in range(3)]
    write_part(tmp_path, pa.table({"game": games, "seat": [0, 1, 2] * 2000}))
    [part] = parts_in(tmp_path)
    assert pq.ParquetFile(part).num_row_groups == 3
    for game in (100, 781, 782, 783, 1465, 2099):
        assert seats_in([part], game) == [{"game": game, "seat": seat} for seat in range(3)]
    assert seats_in([part], 99) == seats_in([part], 2100) == []
