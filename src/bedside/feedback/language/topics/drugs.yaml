# Medicines and allergies.

medicines: {kind: drug, section: drugs, near: [contraception]}
painkillers: {kind: drug, section: drugs, within: [medicines], near: [aspirin]}
paracetamol: {kind: drug, section: drugs, within: [painkillers]}
anti_inflammatories: {kind: drug, section: drugs, within: [painkillers], near: [aspirin]}
opioids: {kind: drug, section: drugs, within: [painkillers]}
aspirin: {kind: drug, section: drugs, within: [medicines], treats: [coronary_disease, heart_attack, stroke]}
blood_thinners: {kind: drug, section: drugs, within: [medicines], near: [aspirin], treats: [blood_clots, arrhythmia, stroke]}
inhalers: {kind: drug, section: drugs, within: [medicines], treats: [asthma, copd]}
statins: {kind: drug, section: drugs, within: [medicines], near: [high_cholesterol], treats: [high_cholesterol]}
blood_pressure_tablets: {kind: drug, section: drugs, within: [medicines], near: [hypertension, beta_blockers, diuretics], treats: [hypertension]}
ace_inhibitors: {kind: drug, section: drugs, within: [blood_pressure_tablets]}
beta_blockers: {kind: drug, section: drugs, within: [medicines], treats: [hypertension, heart_disease]}
diuretics: {kind: drug, section: drugs, within: [medicines], treats: [hypertension, heart_failure]}
heart_tablets: {kind: drug, section: drugs, within: [medicines], near: [beta_blockers, heart_disease], treats: [heart_disease]}
diabetes_tablets: {kind: drug, section: drugs, within: [medicines], near: [diabetes], treats: [diabetes]}
insulin: {kind: drug, section: drugs, within: [medicines], near: [diabetes], treats: [diabetes]}
thyroid_tablets: {kind: drug, section: drugs, within: [medicines], near: [thyroid_disease], treats: [thyroid_disease]}
antibiotics: {kind: drug, section: drugs, within: [medicines], near: [recent_infection]}
steroids: {kind: drug, section: drugs, within: [medicines], near: [inhalers, creams]}
antidepressants: {kind: drug, section: drugs, within: [medicines], near: [depressive_illness], treats: [depressive_illness, anxiety_disorder]}
sleeping_tablets: {kind: drug, section: drugs, within: [medicines], near: [sedatives]}
sedatives: {kind: drug, section: drugs, within: [medicines], near: [sleeping_tablets], treats: [anxiety_disorder]}
antipsychotics: {kind: drug, section: drugs, within: [medicines], treats: [psychosis]}
epilepsy_tablets: {kind: drug, section: drugs, within: [medicines], near: [epilepsy], treats: [epilepsy]}
nerve_pain_tablets: {kind: drug, section: drugs, within: [medicines]}
migraine_tablets: {kind: drug, section: drugs, within: [medicines], treats: [migraine]}
antacids: {kind: drug, section: drugs, within: [medicines], treats: [reflux_disease, peptic_ulcer]}
laxatives: {kind: drug, section: drugs, within: [medicines]}
diarrhoea_tablets: {kind: drug, section: drugs, within: [medicines]}
antiemetics: {kind: drug, section: drugs, within: [medicines]}
antihistamines: {kind: drug, section: drugs, within: [medicines]}
cold_remedies: {kind: drug, section: drugs, within: [medicines]}
contraceptive_pill: {kind: drug, section: drugs, within: [medicines, contraception], near: [contraception]}
hormone_therapy: {kind: drug, section: drugs, within: [medicines]}
immunosuppressants: {kind: drug, section: drugs, within: [medicines], near: [steroids]}
bone_tablets: {kind: drug, section: drugs, within: [medicines], treats: [osteoporosis]}
gout_tablets: {kind: drug, section: drugs, within: [medicines], treats: [gout]}
prostate_tablets: {kind: drug, section: drugs, within: [medicines], treats: [prostate_disease]}
erection_tablets: {kind: drug, section: drugs, within: [medicines]}
creams: {kind: drug, section: drugs, within: [medicines]}
eye_drops: {kind: drug, section: drugs, within: [medicines]}
over_the_counter: {kind: drug, section: drugs, within: [medicines], near: [paracetamol, anti_inflammatories, painkillers, antacids, antihistamines, laxatives, cold_remedies, supplements, aspirin]}
supplements: {kind: drug, section: drugs, within: [medicines]}

adherence: {kind: detail, section: drugs}

side_effects: {kind: event, section: drugs, near: [drug_allergy]}
medicine_changes: {kind: event, section: drugs}

allergies: {kind: illness, section: allergies}
drug_allergy: {kind: illness, section: allergies, within: [allergies], near: [side_effects]}
food_allergy: {kind: illness, section: allergies, within: [allergies]}
environmental_allergy: {kind: illness, section: allergies, within: [allergies]}
