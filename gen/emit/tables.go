package emit

import (
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// reader returns one of package dawg's names.
func (f *file) reader(name string) *jen.Statement {
	if f.Standalone {
		return jen.Id(prefixed(f.Name, name))
	}
	return jen.Qual(readerPath, name)
}

// A literal is a struct of package dawg in the making. It leaves out the fields that are zero.
type literal struct {
	f      *file
	name   string // the type's
	prefix string // of its constants' names
	fields []jen.Code
}

func (l *literal) set(field string, value jen.Code) *literal {
	l.fields = append(l.fields, jen.Id(field).Op(":").Add(value))
	return l
}

func (l *literal) text(field, s string) *literal {
	if s != "" {
		l.set(field, l.f.text(strings.ToLower(l.prefix+field), s))
	}
	return l
}

func (l *literal) flag(field string, on bool) *literal {
	if on {
		l.set(field, jen.True())
	}
	return l
}

func (l *literal) number(field string, n uint64) *literal {
	return l.set(field, jen.Op(strconv.FormatUint(n, 10)))
}

func (l *literal) numbers(field string, n dawg.NumbersV1) *literal {
	if n.Bits != "" {
		l.set(field, l.f.literal("NumbersV1", l.prefix+field+"_").number("Width", uint64(n.Width)).text("Bits", n.Bits).code())
	}
	return l
}

func (l *literal) code() *jen.Statement    { return l.f.reader(l.name).Custom(oneALine, l.fields...) }
func (l *literal) pointer() *jen.Statement { return jen.Op("&").Add(l.code()) }

func (f *file) literal(name, prefix string) *literal {
	return &literal{f: f, name: name, prefix: prefix}
}

func appendUint[T uint32 | uint64](b []byte, n T) []byte { return strconv.AppendUint(b, uint64(n), 10) }
func appendFloat(b []byte, n float64) []byte             { return strconv.AppendFloat(b, n, 'g', -1, 64) }

// dict returns the literal of a dictionary.
func (f *file) dict(d *dawg.Dict) *jen.Statement {
	l := f.literal("Dict", "").set("V1", f.tables(&d.V1, ""))
	if w := d.WideV1; w != nil {
		bytes := f.literal("Dict", "").set("V1", f.tables(&w.Bytes.V1, "wide_"))
		l.set("WideV1", f.literal("WideV1", "").number("Leads", w.Leads).set("Bytes", bytes.code()).pointer())
	}
	if s := d.SpellingV1; s != nil {
		spelling := f.literal("SpellingV1", "spelling_").flag("Exact", s.Exact).flag("Spaces", s.Spaces).flag("FinalSigma", s.FinalSigma).
			text("Parts", s.Parts).text("Classes", s.Classes).text("Folds", s.Folds).text("Ignored", s.Ignored)
		if s.Page != "" {
			spelling.number("PageStart", uint64(s.PageStart)).text("Page", s.Page)
		}
		l.set("SpellingV1", spelling.pointer())
	}
	if h := d.HashV1; h != nil {
		l.set("HashV1", f.literal("HashV1", "hash_").number("Seed", h.Seed).number("Slots", uint64(h.Slots)).text("Pilots", h.Pilots).
			text("Prints", h.Prints).text("LongWords", h.LongWords).flag("Capitals", h.Capitals).pointer())
	}
	if o := d.OrderV1; o != nil {
		l.set("OrderV1", f.literal("OrderV1", "order_").numbers("Indexes", o.Indexes).numbers("Ranks", o.Ranks).pointer())
	}
	if w := d.WeightsV1; w != nil {
		weights := f.literal("WeightsV1", "weights_").numbers("Levels", w.Levels).numbers("Best", w.Best).text("Tops", w.Tops).text("TopWords", w.TopWords)
		if len(w.Weights) == 0 {
			weights.set("Least", jen.Op(string(appendFloat(nil, w.Least))))
		} else {
			weights.set("Weights", jen.Index().Float64().Add(rows(f, w.Weights, 8, appendFloat)))
		}
		l.set("WeightsV1", weights.pointer())
	}
	if len(l.fields) == 1 {
		return f.reader("Dict").Values(l.fields...)
	}
	return l.code()
}

func (f *file) tables(t *dawg.TablesV1, prefix string) jen.Code {
	l := f.literal("TablesV1", prefix).number("Words", uint64(t.Words)).number("Longest", uint64(t.Longest)).
		text("Runes", t.Runes).text("Codes", t.Codes).text("Folds", t.Folds).text("Joins", t.Joins).text("Roots", t.Roots)
	if t.Bits != "" {
		l.number("SymbolBits", uint64(t.SymbolBits)).number("LetterBits", uint64(t.LetterBits)).text("Symbols", t.Symbols).text("Bits", t.Bits)
	}
	if len(t.Edges) > 0 {
		l.number("RankBits", uint64(t.RankBits)).set("Edges", jen.Index().Uint32().Add(rows(f, t.Edges, 12, appendUint)))
		if len(t.Masks) > 0 {
			l.set("Masks", jen.Index().Uint64().Add(rows(f, t.Masks, 6, appendUint)))
		}
		l.set("Ranks", jen.Index().Uint64().Add(rows(f, t.Ranks, 6, appendUint)))
	}
	return l.code()
}
