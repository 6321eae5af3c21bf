help-marks-criterion = Une part de la note, que vous saisissez dans manual.csv ; répétable
help-marks-late-penalty = Ce que perd un rendu en retard : des points, ou un pourcentage comme 10%
help-marks-combine = Un rendu plus récent ne remplace que les exercices qu'il traite
help-marks-partial = Une fonction qui ne compile pas ne fait échouer que les tests qui l'atteignent

marks-not-a-percentage = `{ $text }` n'est pas un pourcentage de 0% à 100%
marks-criterion-flag = il faut NOM=POINTS, comme Style=4
marks-criteria-too-many = un devoir a au plus { $max } critères. Retirez-en d'assignment.toml.
marks-criterion-unnamed = le nom d'un critère doit contenir une lettre ou un chiffre, sur une ligne d'au plus { $max } caractères. Corrigez --criterion ou assignment.toml.
marks-criterion-taken = le critère `{ $name }` aurait le même en-tête qu'une autre colonne de manual.csv. Donnez-lui un autre nom.
marks-criterion-worthless = le critère `{ $name }` ne vaut aucun point. Donnez-lui-en, ou retirez-le d'assignment.toml.
marks-criteria-over-scale = les critères valent { $total } en tout, soit plus que la note maximale, { $scale }. Baissez leurs points, ou augmentez --scale.
marks-late-over-scale = la pénalité de retard ne peut dépasser la note maximale, { $scale }. Un pourcentage s'écrit "10%".
marks-merge-other-rules = { $path } et les parties n'ont pas les mêmes critères ou la même pénalité de retard. Corrigez ce fichier, ou refaites les parties.

marks-adjust-mark-alone = `mark` remplace tout le calcul : cet élève ne peut pas avoir aussi une pénalité, un bonus ou des points. N'en gardez qu'un.
marks-adjust-over-scale = une note, un bonus ou une pénalité ne peut dépasser la note maximale, { $scale }.
marks-adjust-exercise-alone = `exercise` ne va qu'avec `file` ou `points` : les autres clés portent sur tout le devoir.
marks-adjust-nothing = cette entrée ne change rien. Ajoutez `file`, `points`, `bonus`, `penalty`, `late`, `mark` ou `comment`.
marks-adjust-points-alone = `points` porte sur un seul exercice. Précisez lequel, avec `exercise = "NOM"`.
marks-adjust-over-points = { $exercise } vaut au plus { $max } points.
marks-adjust-points-twice = cet élève a déjà des points pour { $exercise }. Ne gardez qu'une entrée.
marks-adjust-late-twice = cet élève serait à la fois en retard et à l'heure. Ne gardez qu'une entrée.
marks-adjustment-unused = L'ajustement est sans effet, faute de note.
marks-adjusted-points = points fixés à { $points } ({ $exercise })
marks-adjusted-bonus = bonus de { $points }
marks-adjusted-late = compté en retard
marks-adjusted-on-time = compté à l'heure
marks-comment = Commentaire : { $text }
marks-criterion-mark = { $name } : { $mark }/{ $max }
marks-late-penalty = Rendu en retard : pénalité de { $penalty }.

marks-column-comment = commentaire
marks-manual-workbook = { $path } est un classeur. Enregistrez-le en CSV, sous le même nom.
marks-manual-no-header = { $path } n'a pas d'en-tête avec une colonne `id`. Remettez sa première ligne, ou déplacez le fichier pour en obtenir un neuf.
marks-manual-column-twice = deux colonnes s'intitulent `{ $name }`. Renommez-en une, ou retirez-la.
marks-manual-quote = un guillemet s'ouvre dans cette ligne et englobe les suivantes. Fermez-le ou retirez-le.
marks-manual-too-wide = cette ligne a plus de cellules que l'en-tête. Mettez entre guillemets toute note ou tout commentaire qui contient `{ $separator }`.
marks-manual-bad-cell = à la ligne { $row }, pour { $student }, `{ $text }` n'est pas une note pour { $criterion }. Saisissez un nombre de 0 à { $max }, ou laissez la cellule vide.
marks-manual-row-twice = { $student } a déjà d'autres notes, à la ligne { $row }. Ne gardez qu'une ligne.
marks-manual-other-name = l'identifiant { $id } est celui de { $owner }, mais le nom voisin est `{ $name }`. Corrigez l'un des deux.
marks-manual-other-label = La ligne { $row } de manual.csv, « { $label } », a été attribuée à cet élève. Si c'est bien la sienne, corrigez-y l'identifiant ou le nom.
marks-manual-orphans = Ces lignes de manual.csv ne désignent aucun élève de la classe, et ne comptent pas : { $rows }. Recopiez leurs identifiants depuis marks.csv.
marks-manual-overruled = Les notes de manual.csv ne comptent pas, car adjustments.toml donne la note entière.
marks-manual-unused = Les notes de manual.csv sont sans effet, car les tests ne donnent pas de note. adjustments.toml peut donner des points ou une note.
marks-code-changed = Le code a changé depuis que vous l'avez noté. Vos notes comptent toujours ; en modifier une, ou le commentaire, les confirme.
marks-awaited = L'enseignant doit encore noter : { $criteria }.
marks-status-to-mark = à noter
marks-count-to-mark = { $count } à noter
marks-list-to-mark = Saisissez leurs notes dans manual.csv, puis relancez la même commande : { $names }
marks-list-late = En retard, avec une pénalité de { $penalty } : { $names }
marks-list-partial = Gagneraient des points avec --partial (le bilan dit combien) : { $names }
marks-partial-on = Une fonction qui ne compile pas ne fait échouer que les tests qui l'atteignent.
marks-stage-previewing = Essai du crédit partiel
marks-shares = Les tests comptent pour { $tests }, et vous notez : { $criteria }.

marks-lacks-earlier = Il manque dans { $input } du travail que contenait { $earlier }, et qui ne compte donc plus : { $exercises }. --combine le conserve.
marks-combined = Conservé de { $input } : { $exercises }.
marks-left-out = { $exercise } n'est pas noté, alors que des élèves l'ont traité : { $count } sur { $students }. S'il était demandé, ajoutez-le à assignment.toml ou donnez tous les exercices avec --exercise. Sinon, effacez-le de `left_out`, dans ce fichier, pour ne plus être averti.

marks-sum-title = Calcul de la note
marks-sum-by-teacher = noté par l'enseignant
marks-sum-not-yet = pas encore noté
marks-sum-bonus = Bonus
marks-sum-subtotal = Sous-total
marks-sum-at-most = au plus { $scale }
marks-sum-late = Rendu en retard
marks-sum-penalty = Pénalité
marks-sum-percent-of = { $percent } de { $subtotal }
marks-sum-rounded = arrondie une seule fois, à { $step } près
marks-points-given = donnés par l'enseignant

marks-adjustments-template =
    Le correcteur lit ce fichier à chaque correction, et ne le modifie jamais.
    `student` est un identifiant de marks.csv, ou un nom. L'élève lit le commentaire.

    {"[["}adjustment]]
    student = "123"
    file = "corrections/123.rs"    # noté à la place de son fichier ; le chemin part de ce dossier
    penalty = 1                    # retirée de la note ; ou "10%"
    comment = "Un point-virgule manquant a été ajouté."

    {"[["}adjustment]]
    student = "456"
    mark = 12                      # à la place de tout le calcul
    comment = "Noté à l'oral."

    {"[["}adjustment]]
    student = "789"
    exercise = "poker"
    points = 12                    # à la place des points des tests pour cet exercice
    bonus = 1                      # ajouté à la note, sans dépasser la note maximale
    late = false                   # pas de pénalité de retard ; true en donne une
