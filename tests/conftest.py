from sitebuild.catalogues import compile_catalogues


def pytest_configure():
    compile_catalogues()
