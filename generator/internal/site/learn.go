package site

const courseLayout, lessonLayout = "learn-course", "learn-lesson"

// Lesson teaches one technique.
type Lesson struct{}

func (s *Site) planLessons() error { return nil }
