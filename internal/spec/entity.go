package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/currency"

	"errand/internal/principal"
	"errand/internal/record/value"
)

// KindEntity is the kind of an [Entity].
const KindEntity Kind = "entity"

const maxEntityFields = 200

// Entity is a table of records.
type Entity struct {
	Header
	Fields  []EntityField      `json:"fields" spec:"required" doc:"What each record holds."`
	Removed []string           `json:"removed,omitempty" spec:"single" doc:"Former fields whose values are to be dropped."`
	Read    principal.Audience `json:"read,omitempty" spec:"single,format=audience" doc:"Who may read records, besides those who may change them, the owner and administrators."`
	Write   principal.Audience `json:"write,omitempty" spec:"single,format=audience" doc:"Who may create, update and import records, besides the owner and administrators."`
	Delete  principal.Audience `json:"delete,omitempty" spec:"single,format=audience" doc:"Who may delete records, besides the owner and administrators."`
}

// EntityField is one column of an [Entity].
type EntityField struct {
	Name        string     `json:"name" spec:"required,shorthand" doc:"Letters, digits and _, starting with a letter."`
	Type        value.Type `json:"type" spec:"default=text,enum=text|number|money|boolean|date|choice|reference" doc:"The type of its values."`
	Description string     `json:"description,omitempty" doc:"What it means. The model is told."`
	Required    bool       `json:"required,omitempty" doc:"Every record must have a value."`
	Unique      bool       `json:"unique,omitempty" doc:"No two records may have the same value, whatever its case."`
	Default     string     `json:"default,omitempty" doc:"The value of a new record that leaves the field out."`
	Min         string     `json:"min,omitempty" doc:"The least number, amount or date, or the fewest characters of text."`
	Max         string     `json:"max,omitempty" doc:"The greatest number, amount or date, or the most characters of text."`
	Pattern     string     `json:"pattern,omitempty" doc:"A regular expression that the whole of a text must match."`
	Choices     []string   `json:"choices,omitempty" spec:"format=line" doc:"The values of a choice."`
	Currency    string     `json:"currency,omitempty" doc:"The ISO 4217 code of money, such as EUR."`
	Decimals    *int       `json:"decimals,omitempty" spec:"min=0,max=8" doc:"The decimal places of money. Without it, the currency's usual number."`
	Entity      string     `json:"entity,omitempty" spec:"format=name" doc:"The entity whose records a reference points to."`
	RenamedFrom string     `json:"renamed_from,omitempty" doc:"The field's former name. It keeps that field's values."`
}

// entityFieldName leaves the length out: counting in the pattern would copy Unicode's tables 64 times.
var entityFieldName = regexp.MustCompile(`^\pL[\pL\pM\pN_]*$`)

func (e *Entity) validate(report reporter) {
	if len(e.Fields) > maxEntityFields {
		report("fields", "an entity has at most %d fields; split it in two", maxEntityFields)
		return
	}
	names, former := map[string]string{}, map[string]bool{}
	for i, f := range e.Fields {
		path, key := index("fields", i), value.NameKey(f.Name)
		switch {
		case names[key] != "":
			report(child(path, "name"), "the fields %s and %s cannot be told apart; rename one", quote(names[key]), quote(f.Name))
		case slices.Contains(e.Removed, f.Name):
			report(child(path, "name"), "%s is both a field and under removed; take it out of one", quote(f.Name))
		case f.RenamedFrom != "" && former[f.RenamedFrom]:
			report(child(path, "renamed_from"), "two fields are renamed from %s; only one can keep its values", quote(f.RenamedFrom))
		case f.Entity == e.Name && f.Required:
			report(child(path, "required"), "a reference to its own entity cannot be required, or there could be no first record")
		}
		names[key], former[f.RenamedFrom] = f.Name, true
	}
}

func (e *Entity) check(c *checker) {
	for i, f := range e.Fields {
		if f.Entity != "" && f.Entity != e.Name {
			c.reference(child(index("fields", i), "entity"), KindEntity, f.Entity, "define it with kind: entity")
		}
	}
}

func (f *EntityField) validate(report reporter) {
	if !entityFieldName.MatchString(f.Name) || utf8.RuneCountInString(f.Name) > 64 {
		report("name", "name %s", cannotBe(quote(f.Name), "up to 64 letters, digits and _, starting with a letter, such as due_date"))
	} else if slices.Contains([]string{"id", "createdat", "updatedat"}, value.NameKey(f.Name)) {
		report("name", "every record has id, created_at and updated_at already; choose another name than %s", quote(f.Name))
	}
	ranged := []value.Type{value.Text, value.Number, value.Money, value.Date}
	sound := true
	for _, key := range []struct {
		name, example string // An example marks a key that its type needs.
		given         bool
		types         []value.Type
	}{
		{"choices", "[open, paid]", f.Choices != nil, []value.Type{value.Choice}},
		{"currency", "EUR", f.Currency != "", []value.Type{value.Money}},
		{"entity", "customers", f.Entity != "", []value.Type{value.Reference}},
		{"decimals", "", f.Decimals != nil, []value.Type{value.Money}},
		{"pattern", "", f.Pattern != "", []value.Type{value.Text}},
		{"min", "", f.Min != "", ranged},
		{"max", "", f.Max != "", ranged},
		{"default", "", f.Default != "", append(ranged, value.Boolean, value.Choice)},
	} {
		switch fits := slices.Contains(key.types, f.Type); {
		case key.given && !fits:
			report(key.name, "a %s field takes no %s; remove it, or change the type to %s", f.Type, key.name, key.types[0])
		case !key.given && fits && key.example != "":
			report("type", "a %s field needs a key such as %s: %s", f.Type, key.name, key.example)
		default:
			continue
		}
		sound = false
	}
	if sound {
		f.rule(report)
	}
}

// Rule returns what a valid field accepts.
func (f *EntityField) Rule() value.Rule { return f.rule(func(string, string, ...any) {}) }

func (f *EntityField) rule(report reporter) value.Rule {
	r := value.Rule{Type: f.Type}
	if f.Type == value.Money {
		unit, err := currency.ParseISO(strings.TrimSpace(f.Currency))
		r.Currency = strings.ToUpper(strings.TrimSpace(f.Currency))
		r.Decimals, _ = currency.Standard.Rounding(unit)
		if f.Decimals != nil {
			r.Decimals = *f.Decimals
		} else if err != nil {
			report("currency", "unknown currency %s; use an ISO 4217 code such as EUR, or give its decimals too", quote(f.Currency))
		}
	}
	chosen := map[string]bool{}
	for i, choice := range f.Choices {
		choice, _ = (&value.Rule{Type: value.Text}).Parse(choice) // It is a line.
		if choice == "" || chosen[value.Fold(choice)] {
			report(index("choices", i), "the choice %s is empty or listed twice; remove it", quote(choice))
		}
		r.Choices, chosen[value.Fold(choice)] = append(r.Choices, choice), true
	}
	if f.Pattern != "" {
		var err error
		if _, err = regexp.Compile(f.Pattern); err == nil {
			r.Pattern, err = regexp.Compile(`^(?:` + f.Pattern + `)$`)
		}
		if err != nil {
			report("pattern", "pattern is not valid: %v", err)
		}
	}
	r.Min = entityBound(r, "min", f.Min, report)
	r.Max = entityBound(r, "max", f.Max, report)
	if _, err := r.Accept(f.Default); err != nil {
		report("default", "the default %s %v", quote(f.Default), err)
	}
	return r
}

// entityBound reads a min or a max, which must not be below r's min.
func entityBound(r value.Rule, key, text string, report reporter) string {
	length := r.Type == value.Text
	if length {
		r = value.Rule{Type: value.Number, Min: r.Min}
	}
	bound, err := r.Accept(text)
	if err != nil {
		report(key, "%s %s %v", key, quote(text), err)
		return ""
	}
	if _, err := strconv.ParseUint(bound, 10, 31); err != nil && length && bound != "" {
		report(key, "%s %s", key, cannotBe(quote(text), "a number of characters"))
	}
	return bound
}
