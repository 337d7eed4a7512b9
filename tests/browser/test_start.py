def test_the_site_starts_from_a_sub_folder(open_page):
    page = open_page()
    assert page.get_attribute("html", "data-state") == "menu"
