class-status-graded = noté
class-status-missing = non rendu
class-status-needs-review = à vérifier
class-status-grader-error = erreur du correcteur
class-adjusted-file = fichier remplacé ({ $exercises })
class-adjusted-penalty = pénalité de { $points }
class-adjusted-mark = note donnée par l'enseignant
class-not-a-number = `{ $text }` n'est pas un nombre de 0 à { $max } avec au plus { $places } décimales
