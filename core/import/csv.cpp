#include "import/csv.h"
#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>
#include <cmath>
#include <csv.h>

namespace parma {
namespace {

/// libcsv, fed one line at a time until a row is whole.
class RowParser {
public:
    RowParser(char separator, bool strict) {
        csv_init(&m_parser, strict ? CSV_STRICT | CSV_STRICT_FINI : 0);
        csv_set_delim(&m_parser, separator);
        csv_set_blk_size(&m_parser, 1 << 16);
        // By default a tab is a space, and empty cells between tabs would be lost.
        csv_set_space_func(&m_parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    }
    ~RowParser() { csv_free(&m_parser); }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;

    /// False if its quotation marks are out of place.
    bool feed(QByteArrayView line) {
        return csv_parse(&m_parser, line.data(), line.size(), onCell, onRowEnd, this) ==
               size_t(line.size());
    }

    QStringList cells;
    bool whole = false;

private:
    static void onCell(void* bytes, size_t size, void* self) {
        constexpr int mostCells = 200;
        if (QStringList& found = static_cast<RowParser*>(self)->cells; found.size() < mostCells)
            found << QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size)).trimmed();
    }
    static void onRowEnd(int /*terminator*/, void* self) {
        static_cast<RowParser*>(self)->whole = true;
    }

    csv_parser m_parser{};
};

} // namespace

QList<CsvRow> parseCsv(const QString& text, char separator, qsizetype most) {
    // A cell that runs on for longer is taken for an unclosed quotation mark.
    constexpr int mostLinesInRow = 200;
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n') + '\n';
    const auto lineAt = [&](qsizetype from) {
        return QByteArrayView(bytes).sliced(from, bytes.indexOf('\n', from) + 1 - from);
    };
    QList<CsvRow> rows;
    int line = 1;
    for (qsizetype start = 0; start < bytes.size() && rows.size() < most;) {
        CsvRow row{line};
        qsizetype end = start;
        int lines = 0;
        if (!lineAt(start).trimmed().isEmpty()) {
            RowParser strict(separator, true);
            while (!strict.whole && end < bytes.size() && lines < mostLinesInRow &&
                   strict.feed(lineAt(end))) {
                end += lineAt(end).size();
                ++lines;
            }
            if (strict.whole) {
                row.cells = strict.cells;
            } else {
                RowParser lenient(separator, false);
                lenient.feed(lineAt(start));
                row = {line, lenient.cells, !lenient.whole};
                lines = 0;
            }
        }
        start = lines > 0 ? end : start + lineAt(start).size();
        line += std::max(1, lines);
        if (row.unclosed || row.cells.count(QString()) < row.cells.size())
            rows << row;
    }
    return rows;
}

std::optional<int> wholeNumberIn(const QString& cell) {
    // Not ",000", which may be a thousand.
    static const QRegularExpression noFraction(R"([.,]00?$)");
    if (const auto plain =
            parseNumber(cell.normalized(QString::NormalizationForm_KC).remove(noFraction)))
        return plain;
    const double number = cell.contains('e', Qt::CaseInsensitive) ? cell.toDouble() : 0;
    const bool whole =
        number != 0 && std::abs(number) < limits::ceiling && std::floor(number) == number;
    return whole ? std::optional(static_cast<int>(number)) : std::nullopt;
}

QByteArray csvLine(const QStringList& cells) {
    QByteArrayList written;
    for (const QString& cell : cells) {
        const QByteArray plain = cell.toUtf8();
        QByteArray& field = written.emplace_back(2 * plain.size() + 2, '\0');
        field.resize(
            qsizetype(csv_write(field.data(), field.size(), plain.constData(), plain.size())));
    }
    return written.join(',') + "\r\n";
}

} // namespace parma
