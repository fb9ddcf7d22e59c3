#include "ui/model/text/maths.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStringList>

#include <map>

namespace lastmove {
namespace {

/// What a command, or a sign as it is typed, prints.
const std::map<QString, QString>& mathsSymbols() {
    static const std::map<QString, QString> symbols{{"-", "−"},
                                                    {"*", "·"},
                                                    {"<=", "≤"},
                                                    {">=", "≥"},
                                                    {"!=", "≠"},
                                                    {"->", "→"},
                                                    {"...", "…"},
                                                    {"'", "′"},
                                                    {"~", "\u00a0"},
                                                    {"\\,", "\u2009"},
                                                    {"\\;", " "},
                                                    {"\\ ", " "},
                                                    {"\\!", ""},
                                                    {"\\quad", "\u2003"},
                                                    {"\\left", ""},
                                                    {"\\right", ""},
                                                    {"\\{", "{"},
                                                    {"\\}", "}"},
                                                    {"\\%", "%"},
                                                    {"\\$", "$"},
                                                    {"\\#", "#"},
                                                    {"\\&", "&"},
                                                    {"\\_", "_"},
                                                    {"\\le", "≤"},
                                                    {"\\leq", "≤"},
                                                    {"\\ge", "≥"},
                                                    {"\\geq", "≥"},
                                                    {"\\ne", "≠"},
                                                    {"\\neq", "≠"},
                                                    {"\\lt", "<"},
                                                    {"\\gt", ">"},
                                                    {"\\equiv", "≡"},
                                                    {"\\approx", "≈"},
                                                    {"\\in", "∈"},
                                                    {"\\notin", "∉"},
                                                    {"\\not\\in", "∉"},
                                                    {"\\not=", "≠"},
                                                    {"\\not\\equiv", "≢"},
                                                    {"\\mid", "∣"},
                                                    {"\\subset", "⊂"},
                                                    {"\\subseteq", "⊆"},
                                                    {"\\cup", "∪"},
                                                    {"\\cap", "∩"},
                                                    {"\\setminus", "∖"},
                                                    {"\\emptyset", "∅"},
                                                    {"\\to", "→"},
                                                    {"\\rightarrow", "→"},
                                                    {"\\leftarrow", "←"},
                                                    {"\\mapsto", "↦"},
                                                    {"\\Rightarrow", "⇒"},
                                                    {"\\implies", "⇒"},
                                                    {"\\Leftrightarrow", "⇔"},
                                                    {"\\iff", "⇔"},
                                                    {"\\oplus", "⊕"},
                                                    {"\\cdot", "·"},
                                                    {"\\times", "×"},
                                                    {"\\pm", "±"},
                                                    {"\\land", "∧"},
                                                    {"\\lor", "∨"},
                                                    {"\\wedge", "∧"},
                                                    {"\\vee", "∨"},
                                                    {"\\neg", "¬"},
                                                    {"\\lnot", "¬"},
                                                    {"\\forall", "∀"},
                                                    {"\\exists", "∃"},
                                                    {"\\sum", "∑"},
                                                    {"\\prod", "∏"},
                                                    {"\\bigoplus", "⨁"},
                                                    {"\\infty", "∞"},
                                                    {"\\dots", "…"},
                                                    {"\\ldots", "…"},
                                                    {"\\cdots", "⋯"},
                                                    {"\\lfloor", "⌊"},
                                                    {"\\rfloor", "⌋"},
                                                    {"\\lceil", "⌈"},
                                                    {"\\rceil", "⌉"},
                                                    {"\\alpha", "α"},
                                                    {"\\beta", "β"},
                                                    {"\\gamma", "γ"},
                                                    {"\\delta", "δ"},
                                                    {"\\epsilon", "ε"},
                                                    {"\\lambda", "λ"},
                                                    {"\\mu", "μ"},
                                                    {"\\pi", "π"},
                                                    {"\\sigma", "σ"},
                                                    {"\\tau", "τ"},
                                                    {"\\phi", "φ"},
                                                    {"\\varphi", "φ"},
                                                    {"\\omega", "ω"},
                                                    {"\\Delta", "Δ"},
                                                    {"\\Theta", "Θ"},
                                                    {"\\Omega", "Ω"},
                                                    {"\\mex", "mex"},
                                                    {"\\max", "max"},
                                                    {"\\min", "min"},
                                                    {"\\log", "log"},
                                                    {"\\gcd", "gcd"},
                                                    {"\\bmod", "mod"},
                                                    {"\\mod", "mod"}};
    return symbols;
}

bool standsBetweenTerms(const QString& sign) {
    return sign == u"mod" ||
           (sign.size() == 1 && QStringView(u"+−±×·⊕∧∨∪∩∖=≠<>≤≥≡≢≈∈∉⊂⊆∣→←↦⇒⇔").contains(sign[0]));
}

/// Brackets round anything that "a/b" or "√a" would make ambiguous.
QString asOneTerm(const QString& html) {
    static const QRegularExpression single(
        R"(\A(?:[\d.]+|<i>.</i>)(?:<su[bp]>[^+−]*?</su[bp]>)?\z)");
    return single.match(html).hasMatch() ? html : u'(' + html + u')';
}

class MathsSetter {
public:
    explicit MathsSetter(const QString& tex) {
        static const QRegularExpression token(
            R"(\\not(?:=|\\(?:in|equiv)\b)|\\(?:[A-Za-z]+|.)|[A-Za-z]{3,}|\d+(?:\.\d+)?|[<>!]=|->|\.\.\.|\s+|\X)");
        for (const QRegularExpressionMatch& match : token.globalMatch(tex)) {
            tokens_ << match.captured();
        }
    }

    QString whole() {
        QString html = group();
        while (!tokens_.isEmpty()) {
            html += tokens_.takeFirst();
            html += group();
        }
        return html;
    }

private:
    static constexpr int deepest = 20;

    /// Up to a closing brace.
    QString group() {
        QString html;
        bool followsTerm = false;
        bool spaced = false;
        while (!tokens_.isEmpty() && tokens_.front() != u"}") {
            if (tokens_.front().front().isSpace()) {
                tokens_.removeFirst();
                spaced = followsTerm || isWords_;
                continue;
            }
            const QString next = atom();
            const bool isSign =
                !isWords_ && standsBetweenTerms(next == u"&lt;" || next == u"&gt;" ? "=" : next);
            if (isSign && followsTerm && !inScript_) {
                html += QChar::Nbsp + next + QChar::Nbsp;
            } else if (next == u"," && !inScript_ && !isWords_) {
                html += ", ";
            } else {
                const bool closes =
                    !isWords_ && QStringList{")", "]", "}", "⌋", "⌉"}.contains(next);
                html += spaced && !closes ? u' ' + next : next;
            }
            followsTerm = !isSign && !QStringList{"(", "[", "{", "⌊", "⌈", ","}.contains(next);
            spaced = false;
        }
        return spaced && isWords_ ? html + u' ' : html;
    }

    QString atom() {
        const QString token = tokens_.takeFirst();
        if (depth_ == deepest) {
            return token.toHtmlEscaped();
        }
        const QScopedValueRollback<int> deeper(depth_, depth_ + 1);
        if (token == u"{") {
            const QString inside = group();
            tokens_ = tokens_.mid(1);
            return inside;
        }
        if (token == u"^" || token == u"_") {
            return script(token);
        }
        if (const auto found = mathsSymbols().find(token);
            found != mathsSymbols().end() && (!isWords_ || token.front() == u'\\')) {
            return letters(found->second);
        }
        return token.front() == u'\\' ? command(token) : letters(token);
    }

    /// A lone letter is a variable, and three or more are a name.
    QString letters(const QString& text) const {
        const bool isVariable = text.size() == 1 && (text[0].isLower() || text[0].isUpper());
        return isVariable && !isWords_ ? "<i>" + text + "</i>" : text.toHtmlEscaped();
    }

    QString argument() {
        if (!tokens_.isEmpty() && tokens_.front().front().isSpace()) {
            tokens_.removeFirst();
        }
        return tokens_.isEmpty() || tokens_.front() == u"}" ? QString() : atom();
    }

    QString script(const QString& sign) {
        // Rich text has one level above the line and one below, where 2^{k^2} would read as 2^{k2}.
        if (inScript_) {
            return sign + asOneTerm(argument());
        }
        const QScopedValueRollback<bool> raised(inScript_, true);
        return (sign == u"^" ? QStringLiteral("<sup>%1</sup>") : QStringLiteral("<sub>%1</sub>"))
            .arg(argument());
    }

    /// In brackets if a factor follows, as √5n would read as the root of 5n.
    QString beforeNext(const QString& term) const {
        const QString next = tokens_.value(tokens_.value(0).trimmed().isEmpty() ? 1 : 0);
        const auto symbol = mathsSymbols().find(next);
        const QString shown = symbol == mathsSymbols().end() ? next : symbol->second;
        const bool isFactor = !shown.isEmpty() && !standsBetweenTerms(shown) &&
                              !next.startsWith("\\text") &&
                              (shown.back().isLetterOrNumber() || shown == u"(" || shown == u"^");
        return isFactor ? u'(' + term + u')' : term;
    }

    QString command(const QString& name) {
        if (QStringList{"\\mathrm", "\\text", "\\operatorname"}.contains(name)) {
            const QScopedValueRollback<bool> upright(isWords_, true);
            return argument();
        }
        if (name == u"\\mathbf" || name == u"\\mathbb") {
            const QScopedValueRollback<bool> upright(isWords_, true);
            return "<b>" + argument() + "</b>";
        }
        if (name == u"\\frac") {
            const QString above = asOneTerm(argument());
            return beforeNext(above + u'/' + asOneTerm(argument()));
        }
        if (name == u"\\sqrt") {
            return beforeNext(u'√' + asOneTerm(argument()));
        }
        if (name == u"\\pmod") {
            return "(mod\u00a0" + argument() + u')';
        }
        // Its braces stay too, or \binom{n}{2} would become one word.
        QString typed = name;
        for (int open = 0; !tokens_.isEmpty() && (open > 0 || tokens_.front() == u"{");) {
            open += static_cast<int>(tokens_.front() == u"{") -
                    static_cast<int>(tokens_.front() == u"}");
            typed += tokens_.takeFirst();
        }
        return typed.toHtmlEscaped();
    }

    QStringList tokens_;
    int depth_ = 0;
    bool inScript_ = false;
    bool isWords_ = false;
};

} // namespace

QString typesetMaths(const QString& tex) {
    return MathsSetter(tex).whole();
}

} // namespace lastmove
