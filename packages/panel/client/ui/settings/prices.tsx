import { Button, CloseIcon, Input } from '../../host.ts'
import { PRICE_FIELDS, priceLine, type PriceLine } from '../../present/settings.ts'
import { useLanguage } from '../services.ts'

interface Props {
  lines: PriceLine[]
  invalid: boolean
  disabled: boolean
  onChange: (lines: PriceLine[]) => void
}

export function Prices({ lines, invalid, disabled, onChange }: Props) {
  const words = useLanguage().words.settings
  const [label, hint] = words.fields.prices
  return (
    <div className="muster muster-setting" role="group" aria-label={label}>
      <div className="setting-head">
        {label}
        <Button
          size="sm"
          variant="outline"
          disabled={disabled}
          onClick={() => onChange([...lines, priceLine({})])}
        >
          {words.addPrice}
        </Button>
      </div>
      {lines.map((line, index) => (
        <div className="price" key={index}>
          {PRICE_FIELDS.map((field) => (
            <label key={field} data-field={field}>
              {words.price[field]}
              <Input
                value={line[field]}
                disabled={disabled}
                placeholder={field === 'cacheWrite' ? line.input : undefined}
                onChange={({ target }) => onChange(lines.with(index, { ...line, [field]: target.value }))}
              />
            </label>
          ))}
          <Button
            size="sm"
            aria-label={words.removePrice(line.model)}
            disabled={disabled}
            onClick={() => onChange(lines.toSpliced(index, 1))}
          >
            <CloseIcon size={14} />
          </Button>
        </div>
      ))}
      <p data-invalid={invalid}>{invalid ? words.notPrices : hint}</p>
    </div>
  )
}
