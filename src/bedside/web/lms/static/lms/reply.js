// Takes the teacher's choice back to the LMS.

document.getElementById("reply").submit();
