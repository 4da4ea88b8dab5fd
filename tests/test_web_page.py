"""The page in Chromium, used as a person would."""

import csv
import math
import zipfile

import pytest
from serving import SLOW, serving

from solver.document.wording import languages
from solver.kinds import KINDS

HEIGHTS = "Height\tWeight\tSex\n" + "".join(
    f"{height}\t{weight}\t{sex}\n"
    for sex, people in {
        "male": [(170, 65), (175, 70), (165, 60), (180, 65), (178, 70)],
        "female": [(160, 60), (155, 45), (160, 45), (165, 50), (170, 55)],
    }.items()
    for height, weight in people
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as running:
        yield running


class Visit:
    def __init__(self, page):
        self.page = page

    def settled(self):
        self.page.wait_for_selector("[aria-busy=true]", state="detached", timeout=90_000)
        return self

    def pick(self, kind):
        self.page.select_option("#kind", kind)
        return self.settled()

    def type(self, label, text):
        self.box(label).fill(text)
        return self.settled()

    def box(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        return self.settled()

    def text(self, selector):
        return "".join(self.page.text_content(selector).split())

    def verdicts(self):
        lines = self.page.locator(".line[data-verdict]").all()
        return {line.locator("code").inner_text(): line.locator("strong").inner_text().split(":")[0] for line in lines}

    def download(self, name):
        with self.page.expect_download(timeout=90_000) as download:
            self.press(name)
        return download.value.path()

    def reload(self):
        self.page.reload()
        return self.settled()

    @property
    def is_too_wide(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.fixture
def visit(browser, server):
    """Any message in the console, any dialog and any request elsewhere fails."""
    contexts, events = [], []

    def begin(path="", width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: events.append(message.text))
        page.on("pageerror", lambda error: events.append(str(error)))
        page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: server.address in request.url or events.append(request.url[:80]))
        page.goto(server.address + path)
        return Visit(page).settled()

    yield begin
    for context in contexts:
        context.close()
    assert [event for event in events if not event.startswith("data:")] == []


def test_editing_the_loss_matrix_moves_the_threshold(visit):
    page = visit().pick("bayes-threshold")
    figure = page.page.inner_html("#sheet svg")
    assert f"{(1 - math.log(2)) / 2:.4f}" in page.text("#sheet")
    page.type("Loss matrix", "0, 3\n1, 0")
    assert f"{(1 + math.log(3)) / 2:.4f}" in page.text("#sheet") and "0.1534" not in page.text("#sheet")
    assert page.page.inner_html("#sheet svg") != figure
    assert "loss: [[0, 3], [1, 0]]" in page.box("Problem file").input_value()
    page.page.get_by_label("A row of the loss matrix is").select_option(label="a decision")
    assert f"{(math.log(3) - 1) / 2:.4f}" in page.settled().text("#sheet")


def test_the_fisher_working_has_only_its_slip_marked_wrong(visit):
    page = visit().pick("fisher").press("Check my work", "tab").type("Query points", "").type("Samples", HEIGHTS)
    right = {"m1": "173.6, 66", "m2": "162 51", "S1": "149.2 72\n72 70", "S2": "[130 65; 65 170]"}
    after = {"Sw_inv": "0.006061 -0.00346; -0.00346 0.006142", "w": "[0.01841, 0.051991]^T", "y0": "6.130609"}
    for name, text in (right | {"Sw": "243.2 137; 137 240"} | after).items():
        page.type(name, text)
    page.press("Check")
    assert page.verdicts() == dict.fromkeys(right, "correct") | {"Sw": "wrong"} | dict.fromkeys(after, "follows")
    assert "Readas(243.2137137240)" in page.text("[data-verdict=wrong] .reading")
    assert "Sw[1,1]" in page.press("Where is the error?").text("#summary")
    assert "279.2" not in page.text("body")
    assert "149.2+130=279.2" in page.press("Show that step").text("#summary")
    assert page.text("#whole") == "" and "Answer." in page.press("Show the whole solution").text("#whole")
    assert page.press("Hide the solution").text("#whole") == ""
    assert page.type("Sw", "279.2 137; 137 240").verdicts() == {}


def test_a_pdf_an_exam_and_the_problem_file_are_downloaded(visit, read_pdf):
    page = visit().pick("perceptron").type("Rate", "2").press("Download", "tab")
    assert "The perceptron algorithm" in read_pdf(page.download("Download the sheet").read_bytes())[0]
    assert "rate: 2" in page.download("Download the problem file").read_text()
    page.page.get_by_label("Number of variants").fill("3")
    exam = zipfile.ZipFile(page.download("Download the exam"))
    papers, keys = ([read_pdf(exam.read(f"00{i}/{name}.pdf")) for i in (1, 2, 3)] for name in ("paper", "key"))
    assert all(
        "Answer." in "".join(key) and "Answer." not in "".join(own) for own, key in zip(papers, keys, strict=True)
    )
    assert len(list(csv.reader(exam.read("answers.csv").decode("utf-8-sig").splitlines()))) == 4


@pytest.mark.parametrize("language", languages())
def test_every_kind_opens_on_a_phone_with_no_console_or_maths_error(visit, language):
    page = visit(f"?lang={language}", width=360)
    assert page.page.locator("#kind optgroup option").count() == len(KINDS)
    for kind in KINDS:
        for tab, shown in (("solution", "#sheet"), ("check", "#question")):
            page.page.click(f"#{tab}-tab")
            page.pick(kind)
            assert page.text(shown) and page.page.is_hidden("#failure") and not page.is_too_wide, kind
            assert page.page.locator("merror, .field .error:visible").count() == 0, kind
            assert not any(mark in page.page.inner_text("main") for mark in ("\\", "{{", "$", "`")), kind
            flat = "[...document.querySelectorAll('math')].filter((m) => m.checkVisibility() && !m.clientHeight)"
            assert page.page.evaluate(f"{flat}.length") == 0, kind


def test_rows_are_added_for_an_iteration_and_survive_a_reload(visit):
    page = visit().pick("perceptron").press("Check my work", "tab")
    page.page.locator("[data-name=updates] .add-row").click()
    page.page.keyboard.type("-2, 0, 0")
    for number, text in enumerate(["0, 0, 1", "-1, 0, 0", "-1, 0, 1"], start=1):
        page.type(f"updates[{number}]", text)
    page.reload().press("Check")
    assert page.verdicts() == {f"updates[{number}]": "correct" for number in (1, 2, 3, 4)}


def test_a_practice_problem_leaves_ones_own_problem_and_work_alone(visit):
    page = visit().pick("fisher").press("Check my work", "tab").type("m1", "7.8, 6.8")
    question, file = page.text("#question"), page.box("Problem file").input_value()
    page.press("Another like this")
    page.page.wait_for_selector("[name=subject][value='1']:checked")
    practice = page.settled().text("#question")
    assert practice not in ("", question) and page.box("m1").input_value() == ""
    assert page.reload().text("#question") == practice
    page.type("m1", "1, 2").press("Another like this").page.wait_for_selector("[name=subject][value='2']:checked")
    assert page.settled().press("Practice 1", "radio").box("m1").input_value() == "1, 2"
    page.press("My problem", "radio")
    assert (page.text("#question"), page.box("m1").input_value()) == (question, "7.8, 6.8")
    assert page.box("Problem file").input_value() == file


def test_an_error_shows_at_its_field_and_nothing_typed_is_lost(visit):
    page = visit().pick("knn").type("k", "0")
    assert "outofrange" in page.text("#error-k") and page.box("k").get_attribute("aria-invalid") == "true"
    assert page.page.is_visible("#stale")
    page.type("k", "1").type("Samples", "1, 2, a\n3, 4, b\n5")
    assert page.page.is_hidden("#error-k") and "row3has1" in page.text("#error-samples")
    page.press("Download", "tab").press("Download the problem file")
    assert "row3has1" in page.text("#get-file")
    page.pick("pca").reload().pick("knn").page.select_option("#language", "zh-Hans")
    page.page.wait_for_url("**/?lang=zh-Hans")
    assert page.settled().box("样本").input_value() == "1, 2, a\n3, 4, b\n5" and "第3行" in page.text("#error-samples")
    assert "apple" in page.press("恢复例题").box("样本").input_value()
    assert page.press("换回被替换的内容").box("样本").input_value() == "1, 2, a\n3, 4, b\n5"


def test_the_form_follows_the_file(visit):
    page = visit().type("Problem file", "kind: nn-bound\nbayes_error: 0.25\nclass_count: [2")
    assert page.text("#file-error").startswith("Line3:") and page.page.get_attribute("#form", "inert") is not None
    page.reload().type("Problem file", page.box("Problem file").input_value().replace("[", ""))
    assert page.box("Bayes error").input_value() == "0.25" and "0.375" in page.text("#sheet")


def test_a_saved_file_opens_in_its_own_encoding_and_language(visit):
    text = (
        "kind: knn\r\nlanguage: zh-Hans\r\ntitle: 第三章的模式识别作业\r\nclasses: {苹果: [1], 梨: [5]}\r\nquery: 2\r\n"
    )
    page = visit()
    page.page.set_input_files("#picker", {"name": "a.yaml", "mimeType": "text/plain", "buffer": text.encode("gbk")})
    page.page.wait_for_selector("#sheet:lang(zh-Hans) h2")
    assert page.settled().box("Samples").input_value() == "1, 苹果\n5, 梨"


def test_densities_are_chosen_with_the_keyboard_alone(visit):
    page = visit().pick("bayes-threshold").type("Loss matrix", "")
    page.page.get_by_label("A row of the loss matrix is").select_option("")
    keyboard = page.settled().page.keyboard
    page.page.focus("#kind")
    while page.page.evaluate("document.activeElement.name") != "1.family":
        keyboard.press("Tab")
    keyboard.press("u")
    page.settled()
    assert page.page.get_attribute("[name='1.low']", "id") and page.page.is_visible("#error-densities")
    for text in ("", "", "1", "2"):
        keyboard.press("Tab")
        keyboard.type(text)
    assert "{family: uniform, low: 1, high: 2}" in page.settled().box("Problem file").input_value()
    while page.page.evaluate("document.activeElement.role") != "tab":
        keyboard.press("Tab")
    keyboard.press("ArrowRight")
    page.settled().box("thresholds").fill("1, 2")
    keyboard.press("Control+Enter")
    assert page.settled().verdicts() == {"thresholds": "correct"}


def test_users_text_stays_text(visit):
    markup = "<img src=x onerror=alert(1)></textarea><b>"
    page = visit().pick("knn").type("k", "1").type("Query points", "2").type("Samples", f"1\t{markup}\n5\tb")
    page.page.click("#more summary")
    page.type("Title", markup).type("Your own wording", markup).reload()
    assert page.page.inner_text("#sheet").count(markup) >= 3 and page.box("Title").input_value() == markup
    page.press("Check my work", "tab").type("decisions", markup + "!").press("Check").type("k", markup)
    assert page.page.locator("main img, main b").count() == 0 and page.page.is_visible("#error-k")


def test_the_next_edit_does_not_wait_for_a_slow_problem(visit):
    page = visit()
    with page.page.expect_request("**/solve"):
        page.box("Problem file").fill(SLOW)
    with page.page.expect_event("requestfailed", timeout=90_000):
        page.box("Problem file").fill("kind: nn-bound\nbayes_error: 0.25\nclass_count: 2")
    assert "0.375" in page.settled().text("#sheet")


def test_a_faulty_table_outlasts_an_edit_of_the_file(visit):
    page = visit().pick("knn").type("Samples", "1, 2, a\n3, b\n5, 6, b")
    page.type("Problem file", page.box("Problem file").input_value().replace("k: 3", "k: 5"))
    assert page.press("Swap with what it replaced").box("Samples").input_value() == "1, 2, a\n3, b\n5, 6, b"
    assert page.press("Swap with what it replaced").box("k").input_value() == "5"


def test_a_second_tab_follows_the_first_without_disturbing_it(visit, server):
    first = visit().pick("pca")
    second = Visit(first.page.context.new_page())
    second.page.goto(server.address)
    second.settled()
    first.box("Samples").fill("")
    first.page.keyboard.type("10, 12\n13, 14\n15, 19", delay=60)
    assert "[[10, 12], [13, 14], [15, 19]]" in first.settled().box("Problem file").input_value()
    assert second.settled().box("Samples").input_value() == "10, 12\n13, 14\n15, 19"
    second.pick("svm")
    assert first.reload().page.input_value("#kind") == "pca"


def test_the_solution_comes_back_after_an_error_and_a_look_at_the_worksheet(visit):
    page = visit().pick("nn-bound").type("Bayes error", "0.12x").press("Check my work", "tab").press("Solution", "tab")
    assert "Answer." in page.type("Bayes error", "0.12").text("#sheet")


def test_the_browsers_language_is_taken_at_first(visit):
    page = visit(locale="zh-TW")
    page.page.wait_for_url("**/?lang=zh-Hant")
    assert "檢查我的計算" in page.settled().text("[role=tablist]")
