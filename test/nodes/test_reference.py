from dev.write_reference import reference


def test_the_parameter_file_and_its_page_are_up_to_date():
    for path, text in reference().items():
        assert path.read_text() == text, "run dev/write_reference.py"
