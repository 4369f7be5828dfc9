# What the importer tells a teacher.
too_large: this is larger than 20 MB, the limit for a script. Remove its pictures, or paste its text.
too_many_pages: this is longer than 200 pages, the limit for a script. Import one case at a time.
bomb: this file unpacks to far more than any script holds (a zip bomb), so it was not opened.
encrypted: this file is encrypted. Open it with its password, and save a copy without one.
old_word: this is an old Word (.doc) or Office file. Open it in Word, and save it as .docx.
scanned: this PDF is a scan, with pictures of pages and no text. Run text recognition (OCR) on it, or import the original.
picture: this is a picture, not text. Run text recognition (OCR) on it, or import the original.
other_document: this is an {kind} file, which can't be imported. Save it as .docx, or paste its text.
other_archive: this is a zipped file, but not a Word document (.docx). Save the script as .docx, or paste its text.
damaged: this {kind} file is damaged or was cut short. Save it again, or paste its text.
not_text: this is not a text file, a Word document (.docx) or a PDF.
empty: there is no text in this.
bad_json: this JSON can't be read at line {at}, column {column}.
many_cases: this holds {count} AgentClinic cases. Import one at a time.
other_json: this JSON is neither a Bedside case nor an AgentClinic case.
no_story: there is nothing here for a patient to tell. Put their story under a heading such as 'History'.
too_many_facts: this has more than {most:,} facts, the limit for a case.
stand_in_age: the script gives no age, so {age} stands in for it. Set the real age before students use the case.
no_carer: the patient is too young to speak and the script names no carer, so a parent speaks.
names_diagnosis: "'{text}' names the diagnosis, so it went to the notes."
page_header: "'{text}' was left out, as a page's header or footer."
struck_out: "'{text}' was left out, as it is struck through."
pictures: the pictures were left out, with any text in them.
scanned_pages: "these pages are pictures with no text, and were left out: {pages}."
nothing_chosen: choose a file, or paste the script's text.
bad_case: "this case file has a fault: {reason}"
unreadable: this could not be read. Save it again as .docx, or paste its text.
age_to_add: the script gives no age. Add it before you try or publish the case.
no_name: "the patient has no name, so is called '{name}'. Add a line such as 'Name: Ana Ruiz'."
doubted: "'{text}' could be the examiner's, so it went to the notes. If the patient knows it, or students may see it, move it."
unsound_wording: "'{text}' keeps the script's words, since the model's wording changed its {what}. Give it a wording."
unworded: no chat model read the script, so its facts keep their own words until one does.
unspoken: "'{text}' has no words to say, so it went to the patient's attitude. Make it a rule to have it said."
waiting: the reader has not been downloaded. Run `bedside models pull`, and try again.
