from playwright.sync_api import expect

from tests.authoring.documents import BLOCKS, word


def upload(page, name, data):
    page.get_by_label("Choose a file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    page.get_by_role("button", name="Import the file").click()


def test_a_teacher_uploads_a_script_and_follows_a_line_to_its_fact(page, accessible):
    page.goto("/studio/import/")
    upload(page, "old.doc", b"\xd0\xcf\x11\xe0")
    expect(page.locator("#refusal")).to_contain_text("old Word")
    accessible(page)

    note = "The aim of this station is to teach second-year students to take a history."
    upload(page, "knee.docx", word([*BLOCKS, ("heading", "Teaching notes"), ("text", note)]))
    page.get_by_role("link", name="Open the editor").click()
    source = page.locator("#source")
    expect(source).to_be_visible()
    source.get_by_role("button", name="ramipril").click()
    expect(page.locator("#step :focus")).to_contain_text("ramipril", ignore_case=True)
    accessible(page)
    source.get_by_label("Show only the marked lines").check()
    expect(source.get_by_text(note)).to_be_visible()
    expect(source.locator("ol > li:not([data-fate=notes]):visible")).to_have_count(0)
