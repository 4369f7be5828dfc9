// Tells the LMS that the registration is over, so that it closes this page and goes on.

(opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, document.getElementById("registered").dataset.site);
