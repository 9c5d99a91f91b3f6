package config

func (v value) technique() string {
	word, _ := v.word("x-wing")
	return fold(word)
}

func (r *reader) checkNeeds(s *Series, line int) {
	if s.Needs != "" && s.Own() {
		r.report(line, "`needs` chooses among boards that are dealt, and this series has your own: remove the line")
	}
}
